-- Decides a batch, in order and at one instant. memory/engine.ts does the same in TypeScript.
--
-- KEYS     the flags, each key that holds usage, any other records, and last this call's replay key
-- ARGV[1]  the request, as protocol/encode.ts writes it
-- Returns  the reply, as protocol/decode.ts reads it
--
-- One MGET reads every string into `values`, by its index in KEYS. Every check or amendment has a
-- `place` in the batch, counted from 1, and adds its answer to the reply.
--
-- The usual batch is uniform: alike checks under one rule, each of a string key of its own, and each
-- taking its whole cost or nothing. A fleet of quiet processes sends little else, so it is decided
-- right here, and the build copies the algorithms' `take` into its loop: see scripts/inline-take.js.
--
-- mixed-batch.lua decides any other batch, and the parts of a uniform one that bans and overrides
-- bear on: all of it if a key turns out to have one, and any refusal that starts a ban.

local call, pack, read = redis.call, struct.pack, struct.unpack
local request, keys = ARGV[1], KEYS

local clock = redis.pcall('TIME')
if clock.err then return redis.error_reply('ERR TIME failed: ' .. clock.err) end
local micros = clock[1] * 1000000 + clock[2]
local now = (micros - micros % 1000) / 1000

local id, earliest, deadline, periodsStart, periodsEnd, kind, usageCount, limit, room, cost, startsBan,
  module, buckets, delaysCallers, window, periodsAt = read('<dddddBBdddBBBBdH', request, wire.STAMP_AT + 1)
local keyCount, lastUsage = #keys, usageCount + 1
local values
if kind == wire.SORTED_SETS_ONLY then
  values = call('MGET', keys[1], keys[keyCount])
  values = { values[1], [keyCount] = values[2] }
else
  values = call('MGET', unpack(keys))
end

-- The replay key holds the last reply that changed anything, which starts with its call's id. It
-- is read before the deadline is tested, so a call that is sent again gets its first answer.
local flags, lastReply = values[1], values[keyCount]
local lastId, lastMicros = 0, 0
if lastReply and #lastReply >= 24 then lastId, lastMicros = read('<dd', lastReply) end
if lastId == id then return lastReply end
if lastId > id then return pack('<ddd', wire.SUPERSEDED, micros, now) end

-- The request was written for a certain time and certain flags. If they no longer hold, the
-- sender learns the true ones from this reply, and may write it again.
if micros < earliest or micros > deadline or now < periodsStart or now >= periodsEnd
  or flags and #flags >= wire.FLAGS_VERSION_SIZE
    and string.sub(flags, 1, wire.FLAGS_VERSION_SIZE) ~= string.sub(request, 1, wire.FLAGS_VERSION_SIZE)
then
  return pack('<ddd', wire.NOT_RUN, micros, now) .. (flags or '')
end

local isUniform = kind == wire.UNIFORM
for index = lastUsage + 1, keyCount - 1 do
  if values[index] then isUniform = false end
end

local reply, hasChanged, undecided
if isUniform then
  -- Each key's answer takes the place of its value.
  local digits, hasLookedForOtherTypes
  local take = require(module, {
    now = now, window = window, buckets = buckets, delaysCallers = delaysCallers == 1, periodsAt = periodsAt,
    isUniform = true,
  })
  for index = 2, lastUsage do
    local stored = values[index]
    if not (stored or hasLookedForOtherTypes) then
      require('other-types', { values = values, first = index, last = lastUsage })
      stored, hasLookedForOtherTypes = values[index], true
    end
    local fits, used, time, detail, state, expiry, answer, offset = take(stored, room, cost, limit, index, index - 1)
    if state then
      hasChanged = true
      if expiry then
        digits = digits or require('digits')
        call('SET', keys[index], state, 'PXAT', digits(expiry))
      else
        call('SETRANGE', keys[index], offset or '0', state)
      end
    end
    if not fits and startsBan == 1 then
      undecided = undecided or {}
      undecided[index] = true
    else
      values[index] = answer
        or used and pack('<Bddd', fits and wire.FITS or wire.REFUSED, used, time, detail)
        or string.char(wire.CORRUPT)
    end
  end
end

if undecided or not isUniform then
  local hasChangedMore
  reply, hasChangedMore = require('mixed-batch', {
    now = now, micros = micros, values = values, lastUsage = lastUsage, undecided = undecided,
    looksForOtherTypes = not isUniform and kind ~= wire.SORTED_SETS_ONLY,
    header = pack('<ddd', id, micros, now),
  })
  hasChanged = hasChanged or hasChangedMore
elseif lastUsage == 2 then
  reply = pack('<dddc0', id, micros, now, values[2])
else
  values[1] = pack('<ddd', id, micros, now)
  reply = table.concat(values, '', 1, lastUsage)
end

-- A call that changed nothing is safe to repeat, and needs no record. The replay key's life is
-- renewed only once a second, since a write in place costs a third as much.
if not hasChanged then return reply end
if lastMicros >= micros - micros % 1000000 then
  call('SETRANGE', keys[keyCount], '0', reply)
else
  call('SET', keys[keyCount], reply, 'PX', string.format('%d', (deadline - micros) / 1000 + 60000))
end
return reply
