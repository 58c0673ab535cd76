-- A counter for each slice of the window that has been charged. A slice counts for one window from
-- its latest charge.
-- State: the sum of the counters, then for each slice, oldest first, the time of its latest charge
-- and its counter. Every number is six bytes.

local now, window, buckets = ...
local pack, unpack, sub = struct.pack, struct.unpack, string.sub
local SUM, SLICE = '>I6', '>I6I6'
local FIRST, SIZE = 7, 12
local MAX_TIME = 2 ^ 43

local sliceMs = math.ceil(window / buckets)

local function sliceOf(time)
  return time - time % sliceMs
end

local function expiryOf(time)
  return sliceOf(time) + sliceMs + window
end

local function check(state, room, cost)
  local used, last, newestAt, newestUsed = 0, 0, -math.huge, 0
  if state then
    last = #state - SIZE + 1
    if last < FIRST or (last - FIRST) % SIZE ~= 0 then return end
    newestAt, newestUsed = unpack(SLICE, state, last)
    if newestAt > MAX_TIME then return end
    used = unpack(SUM, state)
  end
  local at = newestAt > now and newestAt or now

  -- One pass drops the expired slices, then goes on to the slice that a refusal must wait for.
  local live, staying, wait = FIRST, used, 0
  for position = FIRST, last, SIZE do
    local sliceAt, sliceUsed = unpack(SLICE, state, position)
    if sliceAt + window <= at then
      live, used = position + SIZE, used - sliceUsed
    elseif staying > room then
      wait = sliceAt + window - now
    else
      break
    end
    staying = staying - sliceUsed
  end
  if staying < 0 or staying > room then return end

  if wait > 0 or cost == 0 then
    return wait, used, used > 0 and newestAt + window - now or 0, 0
  end

  local joins = newestAt >= sliceOf(at)
  local kept = state and sub(state, live, joins and last - 1 or -1) or ''
  local new = pack(SUM, used + cost) .. kept .. pack(SLICE, at, joins and newestUsed + cost or cost)
  return 0, used + cost, at + window - now, 1, new, (live > FIRST or not joins) and expiryOf(at) or nil
end

local function credit(state, amount, resetAt)
  if not state then return end
  for position = FIRST, #state, SIZE do
    local sliceAt, sliceUsed = unpack(SLICE, state, position)
    if sliceOf(sliceAt) == sliceOf(resetAt - window) then
      amount = math.min(amount, sliceUsed)
      local slices = sub(state, FIRST, position - 1)
        .. (amount < sliceUsed and pack(SLICE, sliceAt, sliceUsed - amount) or '')
        .. sub(state, position + SIZE)
      if slices == '' then return false, function(slot) redis.call('UNLINK', KEYS[slot]) end end
      local newestAt = unpack(SLICE, slices, #slices - SIZE + 1)
      return pack(SUM, unpack(SUM, state) - amount) .. slices, expiryOf(newestAt)
    end
  end
end

return check, credit
