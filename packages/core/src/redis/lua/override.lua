-- Gives the limit and the burst in an override's record, or nothing if it holds none that is in force.
-- Record: the time at which it ends, its limit and its burst, six bytes each.

local batch = ...
local now, read = batch.now, struct.unpack

return function(record)
  if #record ~= 18 then return end
  local endsAt, limit, burst = read('>I6I6I6', record)
  if endsAt > now and endsAt <= wire.MAX_TIME then return limit, burst end
end
