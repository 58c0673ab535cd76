-- Gives `batch` the functions with which bans and amendments change a key.

local batch = ...
if batch.store then return end

-- The request counts records from 1, after the usage keys, and writes 0 for none.
function batch.recordIndex(number)
  return number > 0 and batch.recordsAt + number or nil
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
return
