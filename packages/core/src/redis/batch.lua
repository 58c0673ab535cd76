-- Decides a batch of checks, in order and at one instant. memory/ledger.ts is its twin.
--
-- KEYS     every key that the batch touches, once each, then the marker of this call
-- ARGV[1]  the plan, as plan.ts writes it
-- Returns  doubles, as reply.ts reads them: a header, then three for each check
--
-- All strings are read by one MGET and written at the end, so a key costs one write however often
-- it is checked, and a group is undone by forgetting its changes.

local call, pack, read, max, huge = redis.call, struct.pack, struct.unpack, math.max, math.huge
local PEEK, TRIAL, WAIT, CONSUME, GROUP, CREDIT, DEBIT, BAN = 0, 1, 2, 3, 4, 5, 6, 7 -- 8 is RESET
local BANNED, CORRUPT = -1, -2
local IN_PLACE = 0
local HEADER, RULE, RUN, ENTRY, RECEIPT = '<dddBHB', '<c1BBdddd', '<BBBd', '<BBdd', '<dBdd'
local MAX_USED, MAX_TIME = 2 ^ 48 - 1, 2 ^ 43

local time = redis.pcall('TIME')
if time.err then return redis.error_reply('ERR TIME failed: ' .. time.err) end
local micros = time[1] * 1000000 + time[2]
local floor = math.floor
local now = floor(micros / 1000)

local plan = ARGV[1]
local id, deadline, markerLife, ruleCount, slotCount, runCount, position = read(HEADER, plan)

-- The marker holds the last reply of this sender's that changed anything, and starts with its id.
-- It is read before the deadline is tested, so a repeat gets the first answer however late it is.
local keyCount = #KEYS - 1
local values = call('MGET', unpack(KEYS))
local marker = values[keyCount + 1]
local markedId = marker and #marker >= 24 and read('<d', marker) or 0
if markedId == id then return marker end
if markedId > id or micros > deadline * 1000 then return pack('<ddd', 0, micros, now) end

local openAlgorithm, rules = require('catalog'), {}
for index = 1, ruleCount do
  local letter, shadow, buckets, limit, window, maxCost, banFor
  letter, shadow, buckets, limit, window, maxCost, banFor, position = read(RULE, plan, position)
  local check, credit = openAlgorithm(letter, now, limit, window, buckets)
  rules[index] = {
    check = check, credit = credit, isString = letter ~= 'l',
    window = window, maxCost = maxCost, banFor = banFor, vetoes = shadow == 0,
  }
end

-- A slot is an index into KEYS. Each operation takes the next few.
local slots, taken = { string.byte(plan, position, position + slotCount - 1) }, 0
position = position + slotCount

local writes = {}
local reply, replied = { id, micros, now }, 3

local function store(slot, state, write)
  if state ~= nil then values[slot], writes[slot] = state, write or writes[slot] or IN_PLACE end
end

local function bannedFor(slot)
  local ban = values[slot]
  local endsAt = ban and #ban == 6 and read('>I6', ban) or 0
  return endsAt > now and endsAt < MAX_TIME and endsAt - now or 0
end

local function ban(slot, duration)
  if duration > bannedFor(slot) then store(slot, pack('>I6', now + duration), now + duration) end
end

-- MGET answers nil for a key of another type too. No algorithm takes '' for a state.
local function missing(rule, slot)
  return rule.isString and not writes[slot] and call('EXISTS', KEYS[slot]) == 1 and ''
end

-- Answers `count` like checks, and returns whether the last one stops its group.
-- This is the hot loop, so what it uses is in locals, and `store` is written out.
local function decide(mode, rule, count, cost)
  local check, maxCost, banFor = rule.check, rule.maxCost, rule.banFor
  local fits = cost <= maxCost
  local room = fits and maxCost - cost or huge
  local charge = fits and mode >= WAIT and cost or 0
  local keys, cursor, last, stops = KEYS, taken, replied, false

  for _ = 1, count do
    cursor = cursor + 1
    local slot, banned = slots[cursor], 0
    if banFor > 0 then
      cursor = cursor + 1
      banned = bannedFor(slots[cursor])
    end

    local wait, used, resetAfter, turn, state, write =
      check(values[slot] or missing(rule, slot), room, banned == 0 and charge or 0, keys[slot])
    if state then values[slot], writes[slot] = state, write or writes[slot] or IN_PLACE end

    local remaining
    if not wait then
      remaining, wait, resetAfter, turn = CORRUPT, 0, 0, 0
    else
      remaining = used < maxCost and maxCost - used or 0
      if wait > 0 and banned == 0 and banFor > 0 and mode ~= PEEK and mode ~= WAIT then
        banned = banFor
        ban(slots[cursor], banFor)
      end
      if banned > 0 then
        remaining, wait, resetAfter = BANNED, max(banned, wait), max(banned, resetAfter)
      end
    end
    reply[last + 1], reply[last + 2], reply[last + 3] = remaining, resetAfter, wait > 0 and -wait or turn
    last = last + 3
    stops = remaining == CORRUPT or (wait > 0 or not fits) and rule.vetoes
  end

  taken, replied = cursor, last
  return stops
end

-- All or nothing: charges each entry, and if one is refused, undoes that and answers as trials.
local function decideGroup(count)
  local startPosition, startTaken, startReplied = position, taken, replied
  local undo, stopped = {}, false
  for _ = 1, count do
    local mode, ruleIndex, cost, _
    mode, ruleIndex, cost, _, position = read(ENTRY, plan, position)
    local rule = rules[ruleIndex]
    for cursor = taken + 1, taken + (rule.banFor > 0 and 2 or 1) do
      local slot = slots[cursor]
      undo[2 * (cursor - startTaken) - 1] = values[slot]
      undo[2 * (cursor - startTaken)] = writes[slot] or false
    end
    stopped = decide(mode, rule, 1, cost) or stopped
  end
  if not stopped then return end

  for cursor = taken, startTaken + 1, -1 do
    local slot = slots[cursor]
    values[slot], writes[slot] = undo[2 * (cursor - startTaken) - 1], undo[2 * (cursor - startTaken)] or nil
  end
  position, taken, replied = startPosition, startTaken, startReplied
  for _ = 1, count do
    local _, ruleIndex, need
    _, ruleIndex, _, need, position = read(ENTRY, plan, position)
    decide(TRIAL, rules[ruleIndex], 1, need)
  end
end

local drainOf, withMark

-- Settles, bans or resets one key. None of them has an answer.
local function amend(operation, rule, amount)
  taken = taken + 1
  local slot = slots[taken]
  if operation == BAN then return ban(slot, amount) end

  local key, state = KEYS[slot], values[slot] or missing(rule, slot)
  local isSound, used, resetAfter = rule.check(state, huge, 0, key)
  if operation == DEBIT then
    if isSound then store(slot, select(5, rule.check(state, huge, math.min(amount, MAX_USED - used), key))) end
    return
  end

  taken = taken + 1
  local marksSlot, answered = slots[taken], replied / 3 - 1
  local marks, neededUntil = values[marksSlot], now + (resetAfter or 0)
  if not drainOf then drainOf, withMark = require('low-water') end

  if operation == CREDIT then
    local receipt = { read(RECEIPT, plan, position) }
    position = receipt[5]
    local resetAt, turn = drainOf(marks, receipt)
    if not isSound or not state and rule.isString or resetAt <= now then return end

    local write, ms, ticks, ticksPerMs
    state, write, resetAt, turn, ms, ticks, ticksPerMs = rule.credit(state, amount, resetAt, turn, key)
    store(slot, state, write)
    if resetAt then
      local mark = { micros, answered, resetAt, turn }
      store(marksSlot, withMark(marks, now, max(neededUntil, now + 1), mark, receipt, ms, ticks, ticksPerMs))
    end
    return
  end

  taken = taken + 1
  local banSlot = slots[taken]
  if call('UNLINK', key, KEYS[banSlot]) > 0 or writes[slot] then
    store(marksSlot, withMark(marks, now, max(neededUntil, now + rule.window), { micros, answered, 0, 0 }))
  end
  writes[slot], writes[banSlot] = nil, nil
end

for _ = 1, runCount do
  local operation, ruleIndex, count, amount
  operation, ruleIndex, count, amount, position = read(RUN, plan, position)
  if operation <= CONSUME then
    decide(operation, rules[ruleIndex], count, amount)
  elseif operation == GROUP then
    decideGroup(count)
  else
    amend(operation, rules[ruleIndex], amount)
  end
end

local digits, keys = require('digits'), KEYS
for slot = 1, keyCount do
  local write = writes[slot]
  if write == IN_PLACE then
    call('SETRANGE', keys[slot], '0', values[slot])
  elseif type(write) == 'number' then
    call('SET', keys[slot], values[slot], 'PXAT', digits(write))
  elseif write then
    write(keys[slot], values[slot])
  end
end

-- A call that changed nothing is safe to repeat. An empty one writes to prove that writes work.
local answer = pack('<' .. string.rep('d', replied), unpack(reply))
if next(writes) or keyCount == 0 then
  call('SET', keys[keyCount + 1], answer, 'PX', digits(markerLife))
end
return answer
