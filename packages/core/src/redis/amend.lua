-- Settles, bans or resets one key. None of these has an answer.

local now, values, writes, rules, micros = ...
local CREDIT, DEBIT, BAN, RESET = 2, 3, 4, 5
local RUN, RECEIPT = '<BBdBBB', '<dBdd'
local MAX_USED = 2 ^ 48 - 1
local plan, read, huge, max = ARGV[1], struct.unpack, math.huge, math.max

local drainOf, withMark = run('low-water')

local function store(slot, state, write)
  if state ~= nil then values[slot], writes[slot] = state, write or writes[slot] or true end
end

local function debit(rule, slot, amount)
  local isSound, used = rule.check(values[slot], huge, 0, slot)
  if not isSound then return end
  store(slot, select(5, rule.check(values[slot], huge, math.min(amount, MAX_USED - used), slot)))
end

local function credit(rule, slot, marksSlot, answered, amount, receipt)
  local marks = values[marksSlot]
  local resetAt, turn = drainOf(marks, receipt)
  if resetAt <= now then return end
  local isSound, _, resetAfter = rule.check(values[slot], huge, 0, slot)
  if not isSound then return end

  local state, write, nextResetAt, nextTurn, ms, ticks, ticksPerMs =
    rule.credit(values[slot], amount, resetAt, turn, slot)
  store(slot, state, write)
  if not nextResetAt then return end
  local mark = { micros, answered, nextResetAt, nextTurn }
  store(marksSlot, withMark(marks, now, now + max(resetAfter, 1), mark, receipt, ms, ticks, ticksPerMs))
end

-- A reset has a batch to itself, so no other operation sees the values that it deletes.
local function reset(rule, slot, marksSlot, banSlot, window)
  local _, _, resetAfter = rule.check(values[slot], huge, 0, slot)
  if redis.call('UNLINK', KEYS[slot], KEYS[banSlot]) == 0 then return end
  store(marksSlot, withMark(values[marksSlot], now, now + max(resetAfter or 0, window), { micros, 0, 0, 0 }))
end

-- Returns the position of the next run.
return function(position, answered)
  local operation, ruleIndex, amount, slot, marksSlot, banSlot, after = read(RUN, plan, position)
  local rule = rules[ruleIndex]
  if operation == CREDIT then
    local receipt = { read(RECEIPT, plan, after) }
    credit(rule, slot, marksSlot, answered, amount, receipt)
    return receipt[5]
  elseif operation == DEBIT then
    debit(rule, slot, amount)
  elseif operation == BAN then
    local _, ban = run('bans', now, values, writes)
    ban(banSlot, amount)
  elseif operation == RESET then
    reset(rule, slot, marksSlot, banSlot, amount)
  end
  return after
end
