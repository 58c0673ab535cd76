-- Decides a batch that is not uniform. Returns the reply, and whether it changed anything.
--
-- Operations change `values`, and note in `writes` how to store each change, so a key costs one
-- write however often it is checked, and a group can undo its charges. Plain checks are decided
-- here. Everything else is in modules that are loaded by the first run that needs them.

local batch = ...
local now, micros, values, lastUsage = batch.now, batch.micros, batch.values, batch.lastUsage
local call, pack, read, byte = redis.call, struct.pack, struct.unpack, string.byte
local request, keys = ARGV[1], KEYS

local ruleCount, placeCount, placesAt = read('<BBH', request, wire.FLAGS_VERSION_SIZE + 1)
local keyIndexes = { byte(request, placesAt + 1, placesAt + placeCount) }
for index = 2, batch.looksForOtherTypes and lastUsage or 0 do
  if not values[index] then
    -- After the places, a byte for each usage key says whether it is a string.
    local isString = { byte(request, placesAt + placeCount, placesAt + placeCount + lastUsage - 1) }
    require('other-types', { values = values, first = index, last = lastUsage, isString = isString })
    break
  end
end

local rules, takes, cache, position = {}, {}, {}, wire.RULES_AT + 1
for index = 1, ruleCount do
  local module, buckets, delaysCallers, window, periodsAt, after = read('<BBBdH', request, position)
  local rule = {
    now = now, window = window, buckets = buckets, delaysCallers = delaysCallers == 1, periodsAt = periodsAt,
    micros = micros, cache = cache, module = module,
  }
  rules[index], takes[index], position = rule, require(module, rule), after
end
if ruleCount == 0 then position = position + wire.RULE_SIZE end

local writes, answers, size, placed = {}, { batch.header }, 1, 0
local shared, decide, amend

while placed < placeCount do
  local operation = byte(request, position)
  if operation == wire.PLAIN_CHECKS then
    local count, rule, limit, room, cost, after = read('<xBBddd', request, position)
    local take, refused = takes[rule], nil
    for place = placed + 1, placed + count do
      local index = keyIndexes[place]
      size = size + 1
      if index == refused then
        -- The last check asked the same of this key and was refused, as happens in a flood.
        answers[size] = answers[size - 1]
      else
        local fits, used, time, detail, state, write, answer = take(values[index], room, cost, limit, index, place)
        if state then values[index], writes[index] = state, write or writes[index] or true end
        refused = not fits and index
        answers[size] = answer
          or used and pack('<Bddd', fits and wire.FITS or wire.REFUSED, used, time, detail)
          or string.char(wire.CORRUPT)
      end
    end
    position, placed = after, placed + count
  elseif operation == wire.LIST or operation == wire.EVICTION_POLICY then
    return batch.header .. require('queries', { operation = operation, position = position + 1 }), false
  else
    shared = shared or {
      now = now, micros = micros, values = values, writes = writes, cache = cache, answers = answers,
      rules = rules, takes = takes, keyIndexes = keyIndexes, recordsAt = lastUsage, undecided = batch.undecided,
    }
    if operation <= wire.GROUPS then
      decide = decide or require('checks', shared)
      position, placed = decide(operation, position + 1, placed)
    else
      amend = amend or require('amendments', shared)
      position, placed = amend(operation, position + 1, placed + 1), placed + 1
    end
    size = #answers
  end
end

local digits
for index = 1, #keys - 1 do
  local write = writes[index]
  if write == true then
    call('SETRANGE', keys[index], '0', values[index])
  elseif type(write) == 'number' then
    digits = digits or require('digits')
    call('SET', keys[index], values[index], 'PXAT', digits(write))
  elseif write then
    write(index, values[index])
  end
end
return table.concat(answers), next(writes) ~= nil
