-- MGET answers nil for a key of another type, as it does for a missing one. This finds those among
-- the keys that should hold a string, and gives them the value '', which no algorithm accepts.

local values, isString = ...

local unread, count, keys = {}, 0, KEYS
for slot = 1, #isString do
  if isString[slot] == 1 and not values[slot] then
    count = count + 1
    unread[count] = keys[slot]
  end
end
if count == 0 or redis.call('EXISTS', unpack(unread)) == 0 then return end

for slot = 1, #isString do
  if isString[slot] == 1 and not values[slot] and redis.call('EXISTS', keys[slot]) == 1 then
    values[slot] = ''
  end
end
