-- A bucket's arithmetic for a level of any size, as `whole` units and `part` ticks.
-- bucket.lua gives the stored forms and the rule for a key's expiry. usage.ts explains a level's span.
--
-- A level with a span has the long form, with `span` of its units moved into the ticks. A release
-- that knows nothing of spans reads that as the same level, give or take those units.

local rule = ...
local now, window, delaysCallers = rule.now, rule.window, rule.delaysCallers
local mulDiv = require('mul-div')
local pack, unpack, max, min, ceil = struct.pack, struct.unpack, math.max, math.min, math.ceil
local SHORT, LONG = '>I6I6', '>I6I6I5'
local FOREVER = 2 ^ 42
local ENDLESS_SPAN = math.floor(2 ^ 40 / window) - 1
local grain = ceil(window / 4)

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

-- Returns the time of the last change, and the level and its span then.
local function read(state)
  if not state then return now, 0, 0, 0 end
  if #state ~= 12 and #state ~= 17 then return end
  local changedAt, whole, ticks = unpack(#state == 12 and SHORT or LONG, state)
  if changedAt > wire.MAX_TIME then return end
  if #state == 12 then return changedAt, (whole - whole % window) / window, whole % window, 0 end
  local span = (ticks - ticks % window) / window
  return changedAt, whole + span, ticks % window, span
end

-- Returns the key's time, and the level then.
local function drain(changedAt, whole, part, rate)
  local at = max(changedAt, now)
  return at, subtract(whole, part, mulDiv(at - changedAt, rate, 0, window))
end

local function write(state, changedAt, at, whole, part, rate, mostSpan)
  local emptyAt, span = at + drainTime(whole, part, rate), min(ceil(whole / rate), mostSpan)
  if span > 0 then
    return pack(LONG, at, whole - span, part + span * window), max(emptyAt, at + (span + 1) * window)
  end
  local ticks = whole * window + part
  local new = ticks < 2 ^ 48 and pack(SHORT, at, ticks) or pack(LONG, at, whole, part)
  local grainAt = at - at % grain
  local expiresAt = grainAt + grain + window
  if emptyAt > expiresAt then return new, emptyAt end
  if state and changedAt >= grainAt and #new == #state then return new end
  return new, expiresAt
end

local bucket = {}

-- A limit of 0 is never charged, but it may read another limit's usage, so the rate is at least 1.
function bucket.take(state, room, cost, limit, _, _, special)
  local rate = max(limit, 1)
  local changedAt, whole, part, span = read(state)
  if not changedAt then return end

  local most, mostSpan = span > 0 and span < ENDLESS_SPAN and span * limit or whole, 0
  if special and special.isSettlement then
    most, mostSpan = whole, span > 0 and min(span + ceil(cost / rate), ENDLESS_SPAN) or 0
  elseif special then
    if span == 0 then most = max(ceil(whole / max(special.usualLimit, 1)) * limit, special.maxCost) end
    mostSpan = ENDLESS_SPAN
  end
  if whole > most and limit > 0 then whole, part = most, 0 end

  local at
  at, whole, part = drain(changedAt, whole, part, rate)
  local used = part > 0 and whole + 1 or whole
  if used > room then return false, used, at, part end
  if delaysCallers and at > now and room < math.huge then
    local spareWhole, sparePart = subtract(room, 0, whole, part)
    if at - now > mulDiv(spareWhole, window, sparePart, rate) then return false, used, at, part end
  end
  if cost == 0 then return true, used, at, part end
  return true, used + cost, at, part, write(state, changedAt, at, whole + cost, part, rate, mostSpan)
end

function bucket.credit(state, charge)
  local rate = max(charge.limit, 1)
  local changedAt, whole, part, span = read(state)
  if not state or not changedAt then return end
  local at
  at, whole, part = drain(changedAt, whole, part, rate)
  if charge.resetAt <= at then return end
  -- Freeing any turn but the last would give its place to two callers.
  local time, sequence = drainTime(whole, part, rate)
  if delaysCallers and (at + time ~= charge.resetAt or sequence ~= charge.sequence) then return end

  -- Time has given back whatever part of the charge has drained.
  local lessWhole, lessPart = mulDiv(charge.resetAt - at - 1, rate, charge.sequence, window)
  if lessWhole >= charge.amount then lessWhole, lessPart = charge.amount, 0 end
  whole, part = subtract(whole, part, lessWhole, lessPart)
  local nextTime, nextSequence = drainTime(whole, part, rate)
  local new, expiresAt = write(state, changedAt, at, whole, part, rate, span)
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
