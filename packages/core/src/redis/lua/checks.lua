-- The checks that are not plain: those with a ban or an override to read, a partial grant, or a
-- charge that can't be refused. `terms` are what the checks of one run have in common.

local batch = ...
local values, writes, answers = batch.values, batch.writes, batch.answers
local keyIndexes, recordsAt = batch.keyIndexes, batch.recordsAt
local request, pack, read, huge = ARGV[1], struct.pack, struct.unpack, math.huge

local rules = {}
local readOverride, banEnd, bans

-- Reads the numbers of a rule that plain checks have no use for.
local function describeRule(position)
  local number, limit, maxCost, maxLimit, hasBurst, hasRecords, banTermsAt = read('<BdddBB', request, position)
  local _, _, lengths, after = read('<BHBc0', request, banTermsAt)
  rules[number] = {
    take = batch.takes[number], limit = limit, maxCost = maxCost, maxLimit = maxLimit,
    hasBurst = hasBurst == 1, hasRecords = hasRecords == 1, banTermsAt = lengths ~= '' and banTermsAt,
  }
  return after
end

local function readTerms(position)
  local rule, mode, vetoes, cost, least, need, provisionalMs, after = read('<BBBdddd', request, position)
  return {
    rule = rules[rule], mode = mode, vetoes = vetoes == 1, provisionalMs = provisionalMs,
    cost = cost, least = least, need = need,
  }, after
end

-- Answers the checks at the places from `first` to `last`. `position` is where the request names the
-- first one's ban, strikes and override. Returns the position after the last one's, and whether that
-- check passed, or nil if its key is corrupt.
local function decide(terms, mode, least, first, last, position)
  local rule, need, size = terms.rule, terms.need, #answers
  local take, hasRecords, isProvisional = rule.take, rule.hasRecords, terms.provisionalMs > 0
  local isForced, asked = mode == wire.CHARGE, mode < wire.TRIAL and terms.cost or 0
  local hasPassed

  for place = first, last do
    local index, limit, maxCost = keyIndexes[place], rule.limit, rule.maxCost
    local ban, strikes, override, isBanned = 0, 0, 0, false
    if hasRecords then ban, strikes, override, position = read('<HHH', request, position) end

    local record = override > 0 and values[recordsAt + override]
    if record then
      readOverride = readOverride or require('override', batch)
      local ownLimit, burst = readOverride(record)
      if ownLimit then
        limit = ownLimit > rule.maxLimit and rule.maxLimit or ownLimit
        maxCost = limit == 0 and -1 or rule.hasBurst and burst or limit
        answers[size + 1], answers[size + 2], size = string.char(wire.OVERRIDDEN), record, size + 2
      end
    end
    record = ban > 0 and values[recordsAt + ban]
    if record and not isForced then
      banEnd = banEnd or require('ban-end', batch)
      isBanned = banEnd(record)
    end

    local room, cost, neverFits = maxCost - least, isBanned and 0 or asked, false
    if isForced then
      room = huge
    elseif need > maxCost then
      room, cost, neverFits = huge, 0, true
    end
    if cost > least or isForced then
      local _, used = take(values[index], huge, 0, limit, index, place)
      if used then cost = math.max(math.min(cost, (isForced and wire.MAX_USED or maxCost) - used), 0) end
    end

    local fits, used, time, detail, state, write, answer = take(values[index], room, cost, limit, index, place)
    if state then values[index], writes[index] = state, write or writes[index] or true end
    if state and isProvisional then
      bans = bans or require('bans', batch)
      bans.addProvisional(recordsAt + ban, cost, terms.provisionalMs)
    end

    if not used then
      answer = string.char(wire.CORRUPT)
    elseif isBanned then
      answers[size + 1], answers[size + 2], size = string.char(wire.BANNED), record, size + 2
    elseif fits then
      if cost ~= asked then answers[size + 1], size = pack('<Bd', wire.CHARGED, cost), size + 1 end
    elseif rule.banTermsAt and (mode == wire.CONSUME or mode == wire.TRIAL) then
      bans = bans or require('bans', batch)
      local endsAt = bans.strike(rule.banTermsAt, recordsAt + ban, strikes, used - room)
      if endsAt then answers[size + 1], size = pack('>BI6', wire.BAN_STARTED, endsAt), size + 1 end
    end
    size = size + 1
    answers[size] = answer or pack('<Bddd', fits and wire.FITS or wire.REFUSED, used, time, detail)
    hasPassed = fits and not neverFits and not isBanned
  end
  return position, hasPassed
end

local decideGroups

-- Answers a run of checks, or of groups, that differ only in their keys.
return function(operation, position, placed)
  if operation == wire.DESCRIBE_RULE then
    return describeRule(position), placed
  elseif operation == wire.GROUPS then
    decideGroups = decideGroups or require('groups', { batch = batch, readTerms = readTerms, decide = decide })
    return decideGroups(position, placed)
  end

  local last = placed + string.byte(request, position)
  local terms, records = readTerms(position + 1)
  if not batch.undecided then return decide(terms, terms.mode, terms.least, placed + 1, last, records), last end

  -- batch.lua has left the answers of the others in `values`.
  for place = 1, last do
    if batch.undecided[place + 1] then
      decide(terms, terms.mode, terms.least, place, place, records + wire.RECORDS_SIZE * (place - 1))
    else
      answers[#answers + 1] = values[place + 1]
    end
  end
  return nil, last
end
