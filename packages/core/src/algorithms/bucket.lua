-- The token bucket and the leaky bucket: a level that charges raise and time drains. They differ
-- only in that a leaky bucket `queues`: its caller waits for the level ahead of it.
--
-- A level is `whole` units and `part` ticks. A unit is `window` ticks, and `limit` drain per ms.
-- State: the time of the last change (6 bytes), then the level in ticks (6), or, where that does
-- not fit, in units (6) and ticks (5). Twelve bytes fill one allocation of a Redis string.

local now, window, limit, queues = ...
local mulDiv = run('mul-div')
local pack, unpack = struct.pack, struct.unpack
local SHORT, LONG = '>I6I6', '>I6I6I5'
local MAX_TIME, FOREVER = 2 ^ 43, 2 ^ 42

if limit == 0 then limit = 1 end -- never charged, but it may read another limit's usage

local function subtract(whole, part, lessWhole, lessPart)
  whole, part = whole - lessWhole, part - lessPart
  if part < 0 then whole, part = whole - 1, part + window end
  if whole < 0 then return 0, 0 end
  return whole, part
end

-- Returns milliseconds, rounded up, and the ticks that drain in the last of them.
local function drainTime(whole, part)
  local time, leftOver = mulDiv(whole, window, part + limit - 1, limit)
  return time < FOREVER and time or FOREVER, leftOver + 1
end

-- Returns the time of the last change, the key's time, and the level then.
local function read(state)
  if #state == 12 then
    -- The product is exact unless it is far more than the level.
    local changedAt, ticks = unpack(SHORT, state)
    local at = changedAt > now and changedAt or now
    ticks = ticks - (at - changedAt) * limit
    if at > MAX_TIME then return end
    if ticks <= 0 then return changedAt, at, 0, 0 end
    local part = ticks % window
    return changedAt, at, (ticks - part) / window, part
  elseif #state == 17 then
    local changedAt, whole, part = unpack(LONG, state)
    local at = changedAt > now and changedAt or now
    if at > MAX_TIME then return end
    return changedAt, at, subtract(whole, part, mulDiv(at - changedAt, limit, 0, window))
  end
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

  if cost == 0 then return 0, used, used > 0 and lag + drainTime(whole, part) or 0, 0 end

  local time, turn = drainTime(whole + cost, part)
  return 0, used + cost, lag + time, turn, write(state, changedAt, at, whole + cost, part, at + time)
end

local function credit(state, amount, resetAt, turn)
  if not state then return end
  local changedAt, at, whole, part = read(state)
  if resetAt <= at then return end
  -- Freeing any turn but the last would give its place to two callers.
  local time, lastTurn = drainTime(whole, part)
  if queues and (at + time ~= resetAt or lastTurn ~= turn) then return end

  -- Time has given back whatever part of the charge has drained.
  local lessWhole, lessPart = mulDiv(resetAt - at - 1, limit, turn, window)
  if lessWhole >= amount then lessWhole, lessPart = amount, 0 end
  whole, part = subtract(whole, part, lessWhole, lessPart)
  local nextTime, nextTurn = drainTime(whole, part)
  local new, expiresAt = write(state, changedAt, at, whole, part, at + nextTime)
  if queues then return new, expiresAt end
  return new, expiresAt, at + nextTime, nextTurn, time - nextTime, lastTurn - nextTurn, limit
end

return check, credit
