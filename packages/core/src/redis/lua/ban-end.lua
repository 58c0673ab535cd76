-- Gives the end of the ban in a record of bans.lua, or nil if it holds none. A flood from a banned
-- key needs only this, so it is a module of its own.

local batch = ...
local now, read = batch.now, struct.unpack

return function(record)
  local endsAt = record and #record == 6 and read('>I6', record) or 0
  return endsAt > now and endsAt < wire.MAX_TIME and endsAt or nil
end
