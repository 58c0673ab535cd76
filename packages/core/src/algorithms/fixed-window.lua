-- A counter whose window opens at the first charge.
-- State: the end of the window and the units used, six bytes each.

local now, window = ...
local pack, unpack = struct.pack, struct.unpack
local FORMAT, SIZE = '>I6I6', 12
local MAX_TIME = 2 ^ 43 -- no printable text starts with bytes this low

local function check(state, room, cost)
  local endsAt, used, expiresAt = 0, 0, nil
  if state then
    if #state ~= SIZE then return end
    endsAt, used = unpack(FORMAT, state)
    if endsAt > MAX_TIME then return end
  end
  if endsAt <= now then
    endsAt, used = now + window, 0
    expiresAt = endsAt
  end

  local left = endsAt - now
  if used > room then return left, used, left, 0 end
  if cost == 0 then return 0, used, used > 0 and left or 0, 0 end
  return 0, used + cost, left, 1, pack(FORMAT, endsAt, used + cost), expiresAt
end

local function credit(state, amount, resetAt)
  if not state then return end
  local endsAt, used = unpack(FORMAT, state)
  if endsAt == resetAt then return pack(FORMAT, endsAt, math.max(0, used - amount)) end
end

return check, credit
