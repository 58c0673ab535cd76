-- A counter whose window opens at the first charge.
-- State: the end of the window and the units used, six bytes each.
-- Short answer: the state before the charge.

local rule = ...
local now = rule.now
local pack, read = struct.pack, struct.unpack

-- In a large batch, many keys have the same count. So only the count is written, and each is packed once.
local nextCounts = rule.isUniform and #KEYS > 8 and {}

local function take(state, room, cost, _, _, place) -- inlined
  if state then
    if #state ~= 12 then return end
    local endsAt, used = read('>I6I6', state)
    if endsAt > wire.MAX_TIME then return end
    if endsAt > now then
      if used > room or cost == 0 then return used <= room, used, endsAt, 0 end
      if not nextCounts then return true, used + cost, endsAt, 0, pack('>I6I6', endsAt, used + cost), nil, state end
      local count = nextCounts[used]
      if not count then
        count = pack('>I6', used + cost)
        nextCounts[used] = count
      end
      return true, used + cost, endsAt, 0, count, nil, state, '6'
    end
  end

  -- Under a calendar, the request holds the end of each place's period.
  local endsAt = rule.periodsAt > 0 and read('<d', ARGV[1], rule.periodsAt + 8 * place) or now + rule.window
  if cost == 0 then return true, 0, endsAt, 0 end
  return true, cost, endsAt, 0, pack('>I6I6', endsAt, cost), endsAt, pack('>I6I6', endsAt, 0)
end

if not rule.needsAmendments then return take end

local amend = {}

function amend.credit(state, charge)
  if not state or #state ~= 12 then return end
  local endsAt, used = read('>I6I6', state)
  if endsAt == charge.resetAt then return pack('>I6I6', endsAt, math.max(0, used - charge.amount)) end
end

function amend.emptyAt(_, endsAt)
  return endsAt
end

return take, amend
