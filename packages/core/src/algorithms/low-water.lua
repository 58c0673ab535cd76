-- Marks that say: the charges up to this place are gone by this time (see low-water.ts). A reset
-- leaves one too, so that no earlier charge is credited after it.
--
-- A mark and a receipt are each { micros, answered, resetAt, turn }. The first two are the place:
-- the time of a script call, and the number of checks that it had answered.
-- Record: when it expires (6 bytes), then each mark (7, 1, 6 and 6).

local pack, read = struct.pack, struct.unpack
local EXPIRY, MARK = '>I6', '>I7BI6I6'
local FIRST, SIZE = 7, 20
local MICROS, ANSWERED, RESET_AT, TURN = 1, 2, 3, 4
local MAX_MARKS = 8

local function sound(record)
  return record and #record % SIZE == FIRST - 1 and record or pack(EXPIRY, 0)
end

local function follows(mark, receipt)
  return mark[MICROS] > receipt[MICROS]
    or mark[MICROS] == receipt[MICROS] and mark[ANSWERED] >= receipt[ANSWERED]
end

local function isSooner(a, b)
  return a[RESET_AT] < b[RESET_AT] or a[RESET_AT] == b[RESET_AT] and a[TURN] < b[TURN]
end

local function drainOf(record, receipt)
  record = sound(record)
  for position = FIRST, #record, SIZE do
    local mark = { read(MARK, record, position) }
    if follows(mark, receipt) then
      if isSooner(mark, receipt) then return mark[RESET_AT], mark[TURN] end
      break
    end
  end
  return receipt[RESET_AT], receipt[TURN]
end

local function mergeClosest(kept, live)
  local closest, leastGap = 0, math.huge
  for index = 1, live - 1 do
    local gap = kept[index][RESET_AT] - kept[index + 1][RESET_AT]
    if gap <= leastGap then closest, leastGap = index, gap end
  end
  local later, sooner = kept[closest], table.remove(kept, closest + 1)
  later[RESET_AT], later[TURN] = sooner[RESET_AT], sooner[TURN]
end

-- Returns the new record and its expiry, which is no sooner than `neededUntil`.
local function withMark(record, now, neededUntil, newest, credited, ms, ticks, ticksPerMs)
  record = sound(record)
  local kept, last = { newest }, newest -- newest first
  for position = #record - SIZE + 1, FIRST, -SIZE do
    if last[RESET_AT] <= now then break end
    local mark = { read(MARK, record, position) }
    if follows(mark, credited) then
      local carry = math.floor((mark[TURN] - ticks - 1) / ticksPerMs)
      mark[RESET_AT], mark[TURN] = mark[RESET_AT] - ms + carry, mark[TURN] - ticks - carry * ticksPerMs
    end
    if isSooner(mark, last) then kept[#kept + 1], last = mark, mark end
  end
  local live = last[RESET_AT] <= now and #kept - 1 or #kept
  if live > MAX_MARKS then mergeClosest(kept, live) end

  local expiresAt = math.max(read(EXPIRY, record), neededUntil)
  record = pack(EXPIRY, expiresAt)
  for index = #kept, 1, -1 do record = record .. pack(MARK, unpack(kept[index], 1, TURN)) end
  return record, expiresAt
end

return drainOf, withMark
