-- The token bucket and the leaky bucket: a level that charges raise and time drains. They differ
-- only in that a leaky bucket `queues`: its caller waits for the level ahead of it.
--
-- A level is `whole` units and `part` ticks. A unit is `window` ticks, and `limit` drain per ms.
-- State: the time of the last change (6 bytes), then the level in ticks (6), or, where that does
-- not fit, in units (6) and ticks (5). Twelve bytes fill one allocation of a Redis string.

local mulDiv = require('mul-div')
local pack, unpack = struct.pack, struct.unpack
local SHORT, LONG = '>I6I6', '>I6I6I5'
local MAX_TIME, FOREVER = 2 ^ 43, 2 ^ 42

return function(now, window, limit, queues)
  if limit == 0 then limit = 1 end -- never charged, but it may read another limit's usage

  local function subtract(whole, part, lessWhole, lessPart)
    whole, part = whole - lessWhole, part - lessPart
    if part < 0 then whole, part = whole - 1, part + window end
    if whole < 0 then return 0, 0 end
    return whole, part
  end

  local function drainTime(whole, part)
    local time, leftOver = mulDiv(whole, window, part + limit - 1, limit)
    return time < FOREVER and time or FOREVER, leftOver
  end

  -- Returns the time of the last change, the key's time, and the level then.
  local function read(state)
    local changedAt, whole, part
    if #state == 12 then
      changedAt, whole = unpack(SHORT, state)
      part = whole % window
      whole = (whole - part) / window
    elseif #state == 17 then
      changedAt, whole, part = unpack(LONG, state)
    end
    if not changedAt or changedAt > MAX_TIME then return end
    if changedAt >= now then return changedAt, changedAt, whole, part end
    return changedAt, now, subtract(whole, part, mulDiv(now - changedAt, limit, 0, window))
  end

  -- A key lives a window past the end of the quarter-window in which it changed, or until it has
  -- drained. Most writes therefore leave the expiry alone, and can be made in place.
  local grain = math.ceil(window / 4)
  local function write(state, changedAt, at, whole, part, emptyAt)
    local ticks = whole * window + part
    local new = ticks < 2 ^ 48 and pack(SHORT, at, ticks) or pack(LONG, at, whole, part)
    local grainAt = at - at % grain
    local expiresAt = grainAt + grain + window
    if emptyAt > expiresAt then return new, emptyAt end
    if state and changedAt >= grainAt and #new == #state then return new end
    return new, expiresAt
  end

  local function check(state, room, cost)
    local changedAt, at, whole, part = now, now, 0, 0
    if state then
      changedAt, at, whole, part = read(state)
      if not at then return end
    end
    local lag = at - now
    local used = part > 0 and whole + 1 or whole
    if used > room then
      return lag + drainTime(whole - room, part), used, lag + drainTime(whole, part), 0
    end

    local ahead = (queues or cost == 0) and used > 0 and lag + drainTime(whole, part) or 0
    if cost == 0 then return 0, used, ahead, queues and ahead or 0 end

    -- A token bucket's turn is what `time` rounds away, so that a credit is exact to the tick.
    local time, leftOver = drainTime(whole + cost, part)
    return 0, used + cost, lag + time, queues and ahead or leftOver,
      write(state, changedAt, at, whole + cost, part, at + time)
  end

  local function credit(state, amount, resetAt, turn)
    local changedAt, at, whole, part = read(state)
    local lessWhole, lessPart = amount, 0
    if queues then
      -- Freeing any turn but the last would give its place to two callers.
      if at + drainTime(whole, part) ~= resetAt then return end
    else
      -- Time has given back whatever part of the charge has drained.
      if resetAt <= at then return end
      local undrained, undrainedPart = mulDiv(resetAt - at - 1, limit, turn + 1, window)
      if undrained < amount then lessWhole, lessPart = undrained, undrainedPart end
    end
    whole, part = subtract(whole, part, lessWhole, lessPart)
    return write(state, changedAt, at, whole, part, at + drainTime(whole, part))
  end

  return check, credit
end
