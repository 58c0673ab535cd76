-- Marks that say: the charges up to this place are gone by this time (see low-water.ts). A reset
-- leaves one too, so that no earlier charge is credited after it.
--
-- A place is the time of a script call in µs, and the number of checks answered in it so far.
-- Record: when it expires (6 bytes), then for each mark its place (7 and 1), time (6) and turn (6).

local pack, unpack, sub = struct.pack, struct.unpack, string.sub
local EXPIRY, MARK, DRAIN = '>I6', '>I7BI6I6', '>I6I6'
local FIRST, PLACE_SIZE, SIZE = 7, 8, 20
local MAX_MARKS = 8

local function sound(record)
  return record and #record % SIZE == FIRST - 1 and record or pack(EXPIRY, 0)
end

local function isSooner(at, turn, otherAt, otherTurn)
  return at < otherAt or at == otherAt and turn < otherTurn
end

local function drainOf(record, micros, place, resetAt, turn)
  record = sound(record)
  for position = FIRST, #record, SIZE do
    local markMicros, markPlace, markAt, markTurn = unpack(MARK, record, position)
    if markMicros > micros or markMicros == micros and markPlace >= place then
      if isSooner(markAt, markTurn, resetAt, turn) then return markAt, markTurn end
      break
    end
  end
  return resetAt, turn
end

-- Returns the new record and its expiry, which is no sooner than `neededUntil`.
local function withMark(record, now, neededUntil, micros, place, resetAt, turn)
  record = sound(record)
  local from, to = FIRST, FIRST - 1
  local live, lastAt, leastGap, closest = 0, 0, math.huge, 0
  for position = FIRST, #record + 1, SIZE do
    local at, markTurn = resetAt, turn
    if position < #record then at, markTurn = unpack(DRAIN, record, position + PLACE_SIZE) end
    local isKept = isSooner(at, markTurn, resetAt, turn)
    if not isKept then at = resetAt end -- the new mark takes this position

    if at <= now then from = position else live = live + 1 end
    if live > 1 and at - lastAt < leastGap then leastGap, closest = at - lastAt, position - SIZE end
    if not isKept then break end
    lastAt, to = at, position + SIZE - 1
  end

  local marks = sub(record, from, to) .. pack(MARK, micros, place, resetAt, turn)
  if live > MAX_MARKS then
    -- The two closest become one with the sooner time, which can only lessen a credit.
    local sooner = closest - from + 1
    local later = sooner + SIZE
    marks = sub(marks, 1, sooner - 1) .. sub(marks, later, later + PLACE_SIZE - 1)
      .. sub(marks, sooner + PLACE_SIZE, later - 1) .. sub(marks, later + SIZE)
  end
  local expiresAt = math.max(unpack(EXPIRY, record), neededUntil)
  return pack(EXPIRY, expiresAt) .. marks, expiresAt
end

return drainOf, withMark
