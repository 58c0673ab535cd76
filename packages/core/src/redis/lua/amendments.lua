-- The operations that change a key without deciding a check. Each reads its own fields from the
-- request and returns the position after them. store/amendment.ts says what they mean.

local batch = ...
require('records', batch)
local now, micros, values, store = batch.now, batch.micros, batch.values, batch.store
local recordIndex, answers = batch.recordIndex, batch.answers
local request, call, read, huge = ARGV[1], redis.call, struct.unpack, math.huge
local MAX_REFUSED_KEYS = 1000

-- When Redis is out of memory, it lets a script go on writing once one write has passed, and
-- deletions always pass. This write adds nothing, but Redis refuses it then.
call('SETRANGE', KEYS[#KEYS], '0', '')

-- Some amendments write at once and leave nothing in `writes`. This entry, which names no key, still
-- tells batch.lua that the call changed something, so that it is never run twice.
batch.writes[0] = true

local bans, listings, marks

-- Returns the rule, with its algorithm's functions for amendments.
local function amendedRule(number)
  local rule = batch.rules[number]
  if not rule.needsAmendments then
    rule.needsAmendments = true
    rule.take, rule.amend = require(rule.module, rule)
  end
  return rule
end

local function debit(rule, index, place, limit, amount)
  local _, used = rule.take(values[index], huge, 0, limit, index, place)
  if not used then return end
  local cost = math.min(amount, wire.MAX_USED - used)
  local state, write = select(5, rule.take(values[index], huge, cost, limit, index, place))
  if state then store(index, state, write) end
end

local function credit(rule, index, place, marksIndex, charge)
  if values[marksIndex] then
    marks = marks or require('refund-marks')
    marks.applyTo(charge, values[marksIndex])
  end
  if charge.resetAt <= now or not rule.amend.credit then return end
  local state, write, relief = rule.amend.credit(values[index], charge, index)
  if state ~= nil then store(index, state, write) end
  if not relief then return end
  local mark = { micros = micros, place = place - 1, resetAt = relief.resetAt, sequence = relief.sequence }
  marks = marks or require('refund-marks')
  store(marksIndex, marks.add({
    record = values[marksIndex], now = now, mark = mark, neededUntil = relief.neededUntil,
    credited = charge, relief = relief,
  }))
end

local function unban(ban, strikes, list)
  batch.delete(recordIndex(strikes))
  bans = bans or require('bans', batch)
  local wasBanned = bans.endOf(recordIndex(ban)) ~= nil
  if not batch.delete(recordIndex(ban)) then return false end
  listings = listings or require('listings', batch)
  listings.remove(recordIndex(list), recordIndex(ban))
  return wasBanned
end

-- A receipt that has left its process settles only if no one has left this record yet.
local function claimReceipt(index, lapsesAt)
  if values[index] or lapsesAt <= now then return false end
  store(index, '1', lapsesAt)
  return true
end

local operations = {}

operations[wire.SETTLE] = function(position, index, place)
  local number, limit, change, chargedMicros, chargedPlace, resetAt, sequence, isTakeBack, marksIndex,
    override, settled, lapsesAt, after = read('<BdddBddBHHHd', request, position)
  if settled > 0 and not claimReceipt(recordIndex(settled), lapsesAt) then return after, false end
  local record = values[recordIndex(override)]
  local limitNow = record and require('override', batch)(record) or limit
  if change > 0 then
    debit(amendedRule(number), index, place, limitNow, change)
  elseif change < 0 then
    credit(amendedRule(number), index, place, recordIndex(marksIndex), {
      amount = -change, limit = limit, limitNow = limitNow, isTakeBack = isTakeBack == 1,
      micros = chargedMicros, place = chargedPlace, resetAt = resetAt, sequence = sequence,
    })
  end
  return after
end

local function amendSlots(name)
  return function(position, index)
    local number, slotsMicros, place, first, last, duration, settled, lapsesAt, after =
      read('<BdBHHdHd', request, position)
    if settled > 0 and not claimReceipt(recordIndex(settled), lapsesAt) then return after, false end
    local slots = { micros = slotsMicros, place = place, first = first, last = last, duration = duration }
    local isHeld, state, write = amendedRule(number).amend[name](values[index], slots, index)
    if state ~= nil then store(index, state, write) end
    return after, isHeld
  end
end

operations[wire.RELEASE], operations[wire.RENEW] = amendSlots('release'), amendSlots('renew')

operations[wire.CONCLUDE] = function(position)
  local ban, units, after = read('<Hd', request, position)
  bans = bans or require('bans', batch)
  bans.addProvisional(recordIndex(ban), -units, 0)
  return after
end

operations[wire.BAN] = function(position)
  local ban, list, flag, duration, after = read('<HHBd', request, position)
  bans = bans or require('bans', batch)
  bans.place(recordIndex(ban), recordIndex(list), flag, now + duration)
  return after
end

operations[wire.UNBAN] = function(position)
  local ban, strikes, list, after = read('<HHH', request, position)
  return after, unban(ban, strikes, list)
end

-- The mark keeps the charges made before a reset from being credited to those made after it.
operations[wire.RESET] = function(position, index, place)
  local number, limit, marksIndex, ban, strikes, list, after = read('<BdHHHH', request, position)
  local rule = amendedRule(number)
  local _, used, time = rule.take(values[index], huge, 0, limit, index, place)
  local wasBanned = unban(ban, strikes, list)
  if not batch.delete(index) then return after, wasBanned end

  marksIndex = recordIndex(marksIndex)
  marks = marks or require('refund-marks')
  store(marksIndex, marks.add({
    record = values[marksIndex], now = now, mark = { micros = micros, place = place - 1, resetAt = 0, sequence = 0 },
    neededUntil = math.max(now + rule.window, used and rule.amend.emptyAt(used, time, limit) or 0),
  }))
  return after, wasBanned
end

-- override.lua reads the record.
operations[wire.OVERRIDE] = function(position)
  local record, list, flag, limit, burst, duration, after = read('<HHBddd', request, position)
  record, list = recordIndex(record), recordIndex(list)
  listings = listings or require('listings', batch)
  if duration > 0 then
    listings.add(list, record, flag, now + duration)
    store(record, struct.pack('>I6I6I6', now + duration, limit, burst), now + duration)
  elseif batch.delete(record) then
    listings.remove(list, record)
  end
  return after
end

-- A minute's refusals are a ZSET of callers' keys, scored by their count. Only the top is kept.
operations[wire.COUNT_REFUSALS] = function(position)
  local list, expiresAt, count, after = read('<HdB', request, position)
  local key = KEYS[recordIndex(list)]
  for _ = 1, count do
    local refusals, member
    refusals, member, after = read('<dHc0', request, after)
    redis.pcall('ZADD', key, 'INCR', refusals, member)
  end
  redis.pcall('ZREMRANGEBYRANK', key, '0', -MAX_REFUSED_KEYS - 1)
  call('PEXPIREAT', key, string.format('%d', expiresAt))
  return after
end

-- Each answers with one byte, which is 0 if its operation returned false: see `amend` in store/store.ts.
return function(operation, position, place)
  local after, result = operations[operation](position, batch.keyIndexes[place], place)
  answers[#answers + 1] = result == false and '\0' or '\1'
  return after
end
