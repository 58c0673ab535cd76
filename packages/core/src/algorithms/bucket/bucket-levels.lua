-- A bucket's arithmetic for a level of any size, as `whole` units and `part` ticks.
-- bucket.lua gives the stored forms and the rule for a key's expiry.

local rule = ...
local now, window, delaysCallers = rule.now, rule.window, rule.delaysCallers
local mulDiv = require('mul-div')
local pack, unpack, max = struct.pack, struct.unpack, math.max
local SHORT, LONG = '>I6I6', '>I6I6I5'
local SHORT_SIZE, LONG_SIZE = 12, 17
local FOREVER = 2 ^ 42
local grain = math.ceil(window / 4)

local function subtract(whole, part, lessWhole, lessPart)
  whole, part = whole - lessWhole, part - lessPart
  if part < 0 then whole, part = whole - 1, part + window end
  if whole < 0 then return 0, 0 end
  return whole, part
end

-- Returns milliseconds, rounded up, and the ticks that drain in the last of them.
local function drainTime(whole, part, rate)
  local time, leftOver = mulDiv(whole, window, part + rate - 1, rate)
  return time < FOREVER and time or FOREVER, leftOver + 1
end

-- Returns the time of the last change, the key's time, and the level then.
local function read(state, rate)
  local changedAt, whole, part
  if not state then
    return now, now, 0, 0
  elseif #state == SHORT_SIZE then
    changedAt, part = unpack(SHORT, state)
    whole, part = (part - part % window) / window, part % window
  elseif #state == LONG_SIZE then
    changedAt, whole, part = unpack(LONG, state)
  end
  if not changedAt or changedAt > wire.MAX_TIME then return end
  local at = max(changedAt, now)
  return changedAt, at, subtract(whole, part, mulDiv(at - changedAt, rate, 0, window))
end

local function usualExpiry(changedAt)
  return changedAt - changedAt % grain + grain + window
end

local function write(state, changedAt, at, whole, part, emptyAt)
  local ticks, expiresAt = whole * window + part, usualExpiry(at)
  if emptyAt > expiresAt then return pack(LONG, at, whole, part), emptyAt end
  -- Within a quarter-window a key keeps its expiry, so a long state must stay long.
  local keptSize = state and usualExpiry(changedAt) == expiresAt and #state
  local new = (ticks >= 2 ^ 48 or keptSize == LONG_SIZE) and pack(LONG, at, whole, part) or pack(SHORT, at, ticks)
  if #new == keptSize then return new end
  return new, expiresAt
end

-- Takes units off the level as of its last change. That is right at whatever rate it has drained
-- since, and leaves the key's expiry alone, so giving units back never makes a caller wait longer.
local function lowered(state, lessWhole, lessPart)
  local changedAt, _, whole, part = read(state, 0)
  whole, part = subtract(whole, part, lessWhole, lessPart)
  return #state == LONG_SIZE and pack(LONG, changedAt, whole, part) or pack(SHORT, changedAt, whole * window + part)
end

local bucket = {}

-- A limit of 0 is never charged, but it may read another limit's usage, so the rate is at least 1.
function bucket.take(state, room, cost, limit)
  local rate = max(limit, 1)
  local changedAt, at, whole, part = read(state, rate)
  if not at then return end
  local used = part > 0 and whole + 1 or whole
  local fits = used <= room
  if fits and delaysCallers and at > now and room < math.huge then
    local spareWhole, sparePart = subtract(room, 0, whole, part)
    fits = at - now <= mulDiv(spareWhole, window, sparePart, rate)
  end
  if fits and cost > 0 then
    local emptyAt = at + drainTime(whole + cost, part, rate)
    return true, used + cost, at, part, write(state, changedAt, at, whole + cost, part, emptyAt)
  end

  -- The caller need wait only until the key expires, which a short state tells. Redis keeps a key
  -- through the millisecond of its expiry. If a short state is there after that, it was written by an
  -- earlier release with a longer TTL, and its expiry is unknown.
  local forgottenAt = usualExpiry(changedAt) + 1
  if not state or #state == LONG_SIZE or now > forgottenAt then return fits, used, at, part end
  return fits, used, at, part, nil, nil,
    pack('<BdBddd', wire.FORGOTTEN_AT, max(forgottenAt, now + 1), fits and wire.FITS or wire.REFUSED, used, at, part)
end

function bucket.credit(state, charge)
  local rate, rateNow = max(charge.limit, 1), max(charge.limitNow, 1)
  local changedAt, at, whole, part = read(state, rate)
  if not state or not at or charge.resetAt <= at then return end
  -- Freeing any turn but the last would give its place to two callers.
  local time, sequence = drainTime(whole, part, rate)
  if delaysCallers and (at + time ~= charge.resetAt or sequence ~= charge.sequence) then return end
  if rateNow ~= rate then
    whole, part = select(3, read(state, rateNow))
    time, sequence = drainTime(whole, part, rate)
  end

  -- Time has given back whatever part of the charge has drained.
  local lessWhole, lessPart = mulDiv(charge.resetAt - at - 1, rate, charge.sequence, window)
  if lessWhole >= charge.amount then lessWhole, lessPart = charge.amount, 0 end
  whole, part = subtract(whole, part, lessWhole, lessPart)
  local nextTime, nextSequence = drainTime(whole, part, rate)
  local new, expiresAt
  if #state == LONG_SIZE and rateNow == rate then
    -- The key may have been kept for years by a debt that is now gone.
    new, expiresAt = write(state, changedAt, at, whole, part, at + nextTime)
  else
    new = lowered(state, lessWhole, lessPart)
  end
  if delaysCallers then return new, expiresAt end
  return new, expiresAt, {
    resetAt = at + nextTime, sequence = nextSequence, neededUntil = at + max(time, 1),
    ms = time - nextTime, ticks = sequence - nextSequence, ticksPerMs = rate,
  }
end

function bucket.emptyAt(used, at, limit)
  return at + drainTime(used, 0, max(limit, 1))
end

return bucket
