-- The checks that are not plain: those with a ban or an override to read, a partial grant, a charge
-- that can't be refused, or a group. `terms` are what the checks of one run have in common.

local batch = ...
local now, values, writes, answers = batch.now, batch.values, batch.writes, batch.answers
local rules, keyIndexes, recordsAt = batch.rules, batch.keyIndexes, batch.recordsAt
local request, pack, read, huge, min = ARGV[1], struct.pack, struct.unpack, math.huge, math.min
local OVERRIDDEN, BANNED = string.char(wire.OVERRIDDEN), string.char(wire.BANNED)

local bans, size

local function add(text)
  size = size + 1
  answers[size] = text
end

local function readTerms(position)
  local rule, mode, vetoes, cost, least, need, provisionalMs, after = read('<BBBdddd', request, position)
  return {
    rule = rules[rule], mode = mode, vetoes = vetoes == 1, provisionalMs = provisionalMs,
    cost = cost, least = least, need = need,
  }, after
end

-- Returns the limit and the largest cost under an override, or nothing if there is none.
local function readOverride(rule, record)
  if #record ~= 18 then return end
  local endsAt, limit, burst = read('>I6I6I6', record)
  if endsAt <= now or endsAt > wire.MAX_TIME then return end
  answers[size + 1], answers[size + 2], size = OVERRIDDEN, record, size + 2
  if limit > rule.maxLimit then limit = rule.maxLimit end
  return limit, limit == 0 and -1 or rule.hasBurst and burst or limit
end

-- Answers one check. `records` is the position of its ban, strikes and override in the request.
-- Returns whether it passed, or nil if its key is corrupt.
local function decide(terms, mode, least, place, records)
  local rule, index = terms.rule, keyIndexes[place]
  local take, limit, maxCost, state = rule.take, rule.limit, rule.maxCost, values[index]

  local ban, strikes, bannedUntil = 0, 0, nil
  if rule.hasRecords then
    local override
    ban, strikes, override = read('<HHH', request, records)
    override = override > 0 and values[recordsAt + override]
    if override then
      local ownLimit, ownMaxCost = readOverride(rule, override)
      if ownLimit then limit, maxCost = ownLimit, ownMaxCost end
    end
    if ban > 0 and values[recordsAt + ban] and mode ~= wire.CHARGE then
      bans = bans or require('bans', batch)
      bannedUntil = bans.endOf(recordsAt + ban)
    end
  end

  local isForced = mode == wire.CHARGE
  local neverFits = terms.need > maxCost and not isForced
  local room = (neverFits or isForced) and huge or maxCost - least
  local asked = mode < wire.TRIAL and terms.cost or 0
  local cost = (neverFits or bannedUntil) and 0 or asked
  if cost > least or isForced then
    local _, used = take(state, huge, 0, limit, index, place)
    if used then cost = math.max(min(cost, (isForced and wire.MAX_USED or maxCost) - used), 0) end
  end

  local fits, used, time, detail, changed, write, answer = take(state, room, cost, limit, index, place)
  if not used then return add(pack('B', wire.CORRUPT)) end
  if changed then
    values[index], writes[index] = changed, write or writes[index] or true
    if terms.provisionalMs > 0 then
      bans = bans or require('bans', batch)
      bans.addProvisional(recordsAt + ban, cost, terms.provisionalMs)
    end
  end

  if bannedUntil then
    answers[size + 1], answers[size + 2], size = BANNED, values[recordsAt + ban], size + 2
  elseif not fits and rule.banList and (mode == wire.CONSUME or mode == wire.TRIAL) then
    bans = bans or require('bans', batch)
    local endsAt = bans.strike(rule, recordsAt + ban, batch.recordIndex(strikes), used - room)
    if endsAt then add(pack('>BI6', wire.BAN_STARTED, endsAt)) end
  end
  if fits and cost ~= asked and not bannedUntil then add(pack('<Bd', wire.CHARGED, cost)) end
  size = size + 1
  answers[size] = answer or pack('<Bddd', fits and wire.FITS or wire.REFUSED, used, time, detail)
  return fits and not neverFits and not bannedUntil
end

local undo = {} -- for each key that a group has touched: its index, value and write

local function remember(count, index)
  undo[count + 1], undo[count + 2], undo[count + 3] = index, values[index], writes[index]
  return count + 3
end

-- All or nothing. Each entry is first charged in a mode that starts no ban. If one is refused, the
-- charges are undone, which needs no command as nothing is written yet, and the group is answered
-- again: as trials, or for real if only a shadow entry was refused.
local function decideGroup(entries, placed, records)
  local replied, remembered, isVetoed, isRefused, position = size, 0, false, false, records
  for number = 1, #entries do
    local terms = entries[number]
    remembered = remember(remembered, keyIndexes[placed + number])
    if terms.provisionalMs > 0 then
      remembered = remember(remembered, recordsAt + read('<H', request, position))
    end
    local mode = terms.mode == wire.CONSUME and wire.WAIT or terms.mode == wire.TRIAL and wire.PEEK or terms.mode
    local passed = decide(terms, mode, terms.least, placed + number, position)
    if not passed then isRefused, isVetoed = true, isVetoed or terms.vetoes or passed == nil end
    if terms.rule.hasRecords then position = position + 6 end
  end
  if not isRefused then return position end

  for at = size, replied + 1, -1 do answers[at] = nil end
  for at = remembered, 3, -3 do values[undo[at - 2]], writes[undo[at - 2]] = undo[at - 1], undo[at] end
  size, position = replied, records
  for number, terms in ipairs(entries) do
    local mode, least = terms.mode, terms.least
    if isVetoed and mode < wire.TRIAL then
      mode, least = mode == wire.CONSUME and wire.TRIAL or wire.PEEK, terms.need
      add(pack('B', wire.ANSWERED_AS_TRIAL))
    end
    decide(terms, mode, least, placed + number, position)
    if terms.rule.hasRecords then position = position + 6 end
  end
  return position
end

-- Answers a run of checks, or of groups, that differ only in their keys.
return function(operation, position, placed)
  size = #answers
  local count = string.byte(request, position)
  if operation == wire.CHECKS then
    local terms, records = readTerms(position + 1)
    local mode, least, step = terms.mode, terms.least, terms.rule.hasRecords and 6 or 0
    for place = placed + 1, placed + count do
      decide(terms, mode, least, place, records)
      records = records + step
    end
    return records, placed + count
  end

  local entries, records = {}, position + 2
  for number = 1, string.byte(request, position + 1) do entries[number], records = readTerms(records) end
  for _ = 1, count do records, placed = decideGroup(entries, placed, records), placed + #entries end
  return records, placed
end
