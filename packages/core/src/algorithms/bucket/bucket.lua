-- The token bucket and the leaky bucket. level.ts explains levels and ticks.
--
-- State: the time of the last change (6 bytes), then the level in ticks (6), or, where that does
-- not fit, in units (6) and ticks (5). Twelve bytes fill one allocation of a Redis string.
-- Short answer: the new state, if it has twelve bytes.
--
-- This file decides the usual check, whose level is one exact number. bucket-levels.lua has the
-- general arithmetic, for larger levels, for a clock that has stepped back, and for credits.

local rule = ...
local now, window = rule.now, rule.window
local pack, read = struct.pack, struct.unpack
local ONLY_THIS_CHARGE = string.char(wire.ONLY_THIS_CHARGE)

-- A key lives for a window past the end of the quarter-window in which it changed, or until it has
-- drained. Most writes therefore leave the expiry alone, and can be made in place.
local grain = (window + -window % 4) / 4 -- rounded up, without the cost of a call to math.ceil
local grainAt = now - now % grain
local expiresAt = grainAt + grain + window

local general
-- Most buckets have drained since their last charge, so the same charge leaves them the same state.
local freshState, freshCost, freshLimit

local function take(state, room, cost, limit) -- inlined
  local changedAt, ticks = 0, 0
  if state then
    if #state == 12 then changedAt, ticks = read('>I6I6', state) else changedAt = now + 1 end
    -- The product is exact unless it is far more than the level.
    ticks = ticks - (now - changedAt) * limit
  end
  if ticks <= 0 and cost == freshCost and limit == freshLimit then
    return true, cost, now, 0, freshState, changedAt < grainAt and expiresAt, ONLY_THIS_CHARGE
  end

  if ticks < 0 then ticks = 0 end
  local raised = ticks + cost * window
  if changedAt > now or limit == 0 or raised >= 2 ^ 48 or raised > (expiresAt - now) * limit then
    general = general or require('bucket-levels', rule)
    return general.take(state, room, cost, limit)
  end

  local part = ticks % window
  local used = (ticks - part) / window
  if part > 0 then used = used + 1 end
  if used > room or cost == 0 then return used <= room, used, now, part end
  local new = pack('>I6I6', now, raised)
  if ticks == 0 then freshState, freshCost, freshLimit = new, cost, limit end
  return true, used + cost, now, part, new, changedAt < grainAt and expiresAt, new
end

if not rule.needsAmendments then return take end
return take, require('bucket-levels', rule)
