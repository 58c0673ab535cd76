-- Hands each run that is not plain checks to its module, with one table of what they all share.

local batch = ...
local rules, recordsAt = batch.rules, batch.recordsAt
local request, read = ARGV[1], struct.unpack

-- The request counts records from 1, after the usage keys, and writes 0 for none.
function batch.recordIndex(number)
  return number > 0 and recordsAt + number or nil
end

-- Changes the value at an index of KEYS. algorithms/definition.ts explains `write`.
function batch.store(index, value, write)
  batch.values[index], batch.writes[index] = value, write or batch.writes[index] or true
end

-- Deletes a key at once, with any change to it that was waiting. Returns whether there was any.
function batch.delete(index)
  local existed = redis.call('UNLINK', KEYS[index]) == 1 or batch.writes[index]
  batch.values[index], batch.writes[index], batch.cache[index] = false, nil, nil
  return existed
end

-- Gives a rule the numbers that plain checks have no use for.
local function describeRule(position)
  local number, limit, maxCost, maxLimit, hasBurst, hasRecords, banFlag, banList, count, after =
    read('<BdddBBBHB', request, position)
  local rule = rules[number]
  rule.take, rule.limit, rule.maxCost, rule.maxLimit = batch.takes[number], limit, maxCost, maxLimit
  rule.hasBurst, rule.hasRecords = hasBurst == 1, hasRecords == 1
  rule.banFlag, rule.banList, rule.banLengths = banFlag, batch.recordIndex(banList), {}
  for index = 1, count do rule.banLengths[index], after = read('<d', request, after) end
  return after
end

local decide, amend

-- Returns the position of the next run, and the number of places done.
return function(operation, position, placed)
  if operation == wire.DESCRIBE_RULE then
    return describeRule(position + 1), placed
  elseif operation == wire.CHECKS or operation == wire.GROUPS then
    decide = decide or require('checks', batch)
    return decide(operation, position + 1, placed)
  elseif operation == wire.LIST or operation == wire.EVICTION_POLICY then
    batch.answers[2] = require('queries', { operation = operation, position = position + 1 })
    return position, placed + 1
  end
  amend = amend or require('amendments', batch)
  return amend(operation, position + 1, placed + 1), placed + 1
end
