-- A counter for each slice of the window that has been charged. A slice counts for one window from
-- its latest charge.
-- State: the sum of the counters, then for each slice, oldest first, the time of its latest charge
-- and its counter. Every number is six bytes.
-- Short answer: the new sum, for a charge at the time `now`.

local rule = ...
local now, window = rule.now, rule.window
local pack, read = struct.pack, struct.unpack
local sub = string.sub
local FIRST, SIZE = 7, 12

local sliceMs = (window + -window % rule.buckets) / rule.buckets -- rounded up, without a call to math.ceil
local currentSliceAt, nowBytes = now - now % sliceMs, pack('>I6', now)

-- In a large batch, many keys have the same count. So the next state of each count is made once.
local nextStates = rule.isUniform and #KEYS > 8 and {}
local nextSums = nextStates and {}

local function take(state, room, cost) -- inlined
  -- A caller who came only lately has one slice, which is the current one.
  if state and #state == 18 then
    local used, chargedAt = read('>I6I6', state)
    if chargedAt >= currentSliceAt and chargedAt <= now then
      local new = nextStates and nextStates[used]
      if new then return true, used + cost, now, 0, new, nil, nextSums[used] end
      if used <= room and cost > 0 and used + cost < 2 ^ 47 then
        local sum = pack('>I6', used + cost)
        new = sum .. nowBytes .. sum
        if nextStates then nextStates[used], nextSums[used] = new, sum end
        return true, used + cost, now, 0, new, nil, sum
      end
    end
  end

  local used, last, oldestAt, newestAt, newestUsed = 0, 0, now, -1, 0
  if state then
    last = #state - SIZE + 1
    if last < FIRST or last % SIZE ~= FIRST then return end
    used, oldestAt, newestUsed = read('>I6I6I6', state)
    newestAt = oldestAt
    if last > FIRST then newestAt, newestUsed = read('>I6I6', state, last) end
    if newestAt > wire.MAX_TIME then return end
  end
  local at = newestAt > now and newestAt or now

  -- One pass drops the expired slices, then goes on to the slice that a refusal must wait for.
  local live = FIRST
  if used > room or oldestAt + window <= at then
    local staying, blockerAt = used, nil
    for position = FIRST, last, SIZE do
      local sliceAt, sliceUsed = read('>I6I6', state, position)
      if sliceAt + window <= at then
        live, used = position + SIZE, used - sliceUsed
      elseif staying > room then
        blockerAt = sliceAt
      else
        break
      end
      staying = staying - sliceUsed
    end
    if staying < 0 or staying > room then return end
    if blockerAt then return false, used, newestAt, blockerAt end
  end
  if cost == 0 then return true, used, newestAt, 0 end

  local sliceAt = at - at % sliceMs
  local joins = newestAt >= sliceAt
  local keptEnd = joins and last - 1 or last + SIZE - 1
  local kept = state and live < keptEnd and sub(state, live, keptEnd) or ''
  local sum, atBytes = pack('>I6', used + cost), at == now and nowBytes or pack('>I6', at)
  local new = sum .. kept .. atBytes .. pack('>I6', joins and newestUsed + cost or cost)
  local expiresAt = (live > FIRST or not joins) and sliceAt + sliceMs + window
  return true, used + cost, at, 0, new, expiresAt, at == now and used + cost < 2 ^ 47 and sum
end

if not rule.needsAmendments then return take end

local amend = {}

function amend.credit(state, charge)
  if not state or not take(state, math.huge, 0) then return end
  local chargedAt = charge.resetAt - window
  for position = FIRST, #state, SIZE do
    local sliceAt, sliceUsed = read('>I6I6', state, position)
    if sliceAt - sliceAt % sliceMs == chargedAt - chargedAt % sliceMs then
      local amount = math.min(charge.amount, sliceUsed)
      local slices = sub(state, FIRST, position - 1)
        .. (amount < sliceUsed and pack('>I6I6', sliceAt, sliceUsed - amount) or '')
        .. sub(state, position + SIZE)
      if slices == '' then return false, function(index) redis.call('UNLINK', KEYS[index]) end end
      local newestAt = read('>I6', slices, #slices - SIZE + 1)
      return pack('>I6', read('>I6', state) - amount) .. slices, newestAt - newestAt % sliceMs + sliceMs + window
    end
  end
end

function amend.emptyAt(_, newestAt)
  return newestAt + window
end

return take, amend
