-- Decides a batch of checks, in order and at one instant. memory/ledger.ts is its twin.
--
-- KEYS     every key that the batch touches, once each, then the marker of this call
-- ARGV[1]  the plan, as plan.ts writes it
-- Returns  doubles, as reply.ts reads them: a header, then an answer for each check
--
-- A slot is an index into KEYS. All strings are read by one MGET into `values` and written at the
-- end, so a key costs one write however often it is checked. `writes` holds each changed slot's
-- `write` (see catalog.lua), or true to write in place.
-- `run(name, ...)` runs another Lua file with those arguments: see scripts/embed-lua.js.

local call, pack, read, byte = redis.call, struct.pack, struct.unpack, string.byte
local HEADER, RULE, RUN = '<dddBBB', '<c1Bdd', '<BBBddd'
local CHECKS, GROUPS = 0, 1
local CORRUPT = -2

local time = redis.pcall('TIME')
if time.err then return redis.error_reply('ERR TIME failed: ' .. time.err) end
local micros = time[1] * 1000000 + time[2]
local now = math.floor(micros / 1000)

local plan, keys = ARGV[1], KEYS
local id, deadline, markerLife, ruleCount, checkCount, runCount, position = read(HEADER, plan)

-- The marker holds the last reply of this sender's that changed anything, and starts with its id.
-- It is read before the deadline is tested, so a repeat gets the first answer however late it is.
local keyCount = #keys - 1
local values = call('MGET', unpack(keys))
local marker = values[keyCount + 1]
local markedId, markedMicros = 0, 0
if marker and #marker >= 24 then markedId, markedMicros = read('<dd', marker) end
if markedId == id then return marker end
if markedId > id or micros > deadline * 1000 then return pack('<ddd', 0, micros, now) end

local rules, logs = {}, {}
for index = 1, ruleCount do
  local letter, buckets, limit, window
  letter, buckets, limit, window, position = read(RULE, plan, position)
  local check, credit = run('catalog', letter, now, window, limit, buckets, logs)
  rules[index] = { check = check, credit = credit }
end

local slots = { byte(plan, position, position + checkCount - 1) }
local stringsAt = position + checkCount
local bansAt = stringsAt + keyCount
position = bansAt + keyCount

for slot = 1, keyCount do
  if not values[slot] then
    run('other-types', values, { byte(plan, stringsAt, bansAt - 1) })
    break
  end
end

local writes, reply = {}, { id, micros, now }

-- Answers the checks from `first` to `last`, which are alike but for their keys.
-- Returns the wait of the last, or nil if its key is corrupt.
local function decide(check, room, charge, first, last)
  -- A local is faster than an upvalue, and this is the hot loop.
  local slotOf, states, changes, answers, size = slots, values, writes, reply, #reply
  local wait, used, resetAfter, turn, state, write
  for index = first, last do
    local slot = slotOf[index]
    wait, used, resetAfter, turn, state, write = check(states[slot], room, charge, slot)
    if state then
      states[slot] = state
      changes[slot] = write or changes[slot] or true
    end

    size = size + 1
    if turn == 1 and used < 2 ^ 21 and resetAfter < 2 ^ 32 then
      answers[size] = -(used * 2 ^ 32 + resetAfter)
    elseif wait then
      answers[size] = used
      answers[size + 1] = resetAfter
      answers[size + 2] = turn - wait
      size = size + 2
    else
      answers[size] = CORRUPT
    end
  end
  return wait
end

-- What few batches need is loaded by the first run that does.
local withBan, decideGroups, amend
local answered = 0

for _ = 1, runCount do
  local operation = byte(plan, position)
  if operation == CHECKS then
    local count, rule, hasBans, room, charge, banFor, after = read(RUN, plan, position + 1)
    local check = rules[rule].check
    if hasBans == 1 then
      withBan = withBan or run('bans', now, values, writes, bansAt)
      check = withBan(check, banFor)
    end
    decide(check, room, charge, answered + 1, answered + count)
    position, answered = after, answered + count
  elseif operation == GROUPS then
    decideGroups = decideGroups or run('groups', now, values, writes, bansAt, rules, slots, reply, decide)
    position, answered = decideGroups(position + 1, answered)
  else
    amend = amend or run('amend', now, values, writes, rules, micros)
    position = amend(position, answered)
  end
end

local digits = run('digits')
for slot = 1, keyCount do
  local write = writes[slot]
  if write == true then
    call('SETRANGE', keys[slot], '0', values[slot])
  elseif type(write) == 'number' then
    call('SET', keys[slot], values[slot], 'PXAT', digits(write))
  elseif write then
    write(slot, values[slot])
  end
end

-- A call that changed nothing is safe to repeat. An empty one writes to prove that writes work.
-- The marker's life is renewed once a second, since a write in place costs a third as much.
local answer = pack('<' .. string.rep('d', #reply), unpack(reply))
if keyCount > 0 and not next(writes) then return answer end
if markedMicros >= micros - micros % 1000000 then
  call('SETRANGE', keys[keyCount + 1], '0', answer)
else
  call('SET', keys[keyCount + 1], answer, 'PX', digits(markerLife))
end
return answer
