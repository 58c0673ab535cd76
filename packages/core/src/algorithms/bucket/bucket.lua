-- The token bucket and the leaky bucket. level.ts explains levels and ticks.
--
-- State: the time of the last change (6 bytes), then the level. The short form has it in ticks (6),
-- and fills one allocation of a Redis string. The long form has it in units (6) and ticks (5).
-- Short answer: the new state, in the short form.
--
-- A key's usual expiry is a window past the end of the quarter-window in which it changed, so most
-- writes leave it alone and can be made in place. A key that takes longer to drain lives until then.
--
-- After a cut in the limit, a key may expire before it has drained, and the caller should wait only
-- until then. The script can't read a TTL, so it works the usual expiry out from the time of the last
-- change. A key that lives longer is always stored in the long form, to tell it apart.
--
-- This file decides the usual check, whose level is one exact number. bucket-levels.lua has the
-- general arithmetic, for larger or slower levels, for a clock that has stepped back, and for credits.

local rule = ...
local now, window = rule.now, rule.window
local pack, read = struct.pack, struct.unpack
local ONLY_THIS_CHARGE = string.char(wire.ONLY_THIS_CHARGE)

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
  if changedAt <= now and limit > 0 and raised < 2 ^ 48 and raised <= (expiresAt - now) * limit then
    local part = ticks % window
    local used = (ticks - part) / window
    if part > 0 then used = used + 1 end
    if used <= room and cost > 0 then
      local new = pack('>I6I6', now, raised)
      if ticks == 0 then freshState, freshCost, freshLimit = new, cost, limit end
      return true, used + cost, now, part, new, changedAt < grainAt and expiresAt, new
    end
    -- A level that drains within a window of its last change is gone before its key.
    if ticks == 0 or ticks <= (changedAt + window - now) * limit then return used <= room, used, now, part end
  end
  general = general or require('bucket-levels', rule)
  return general.take(state, room, cost, limit)
end

if not rule.needsAmendments then return take end
return take, require('bucket-levels', rule)
