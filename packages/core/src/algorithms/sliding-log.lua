-- An entry per charge, in a ZSET scored by time.
-- Member: the time (6 bytes), a count of the entries in that millisecond (4), the cost (6), and the
-- sum of all costs up to and including this one (6). Running totals give any sum from two entries,
-- so the work of a check does not grow with the log.
--
-- The state that is passed around is a table of the entries still to be added, newest first, so a
-- charge can be taken back until the end of the call.

local now, window, logs = ... -- `logs` is what any rule has read of each slot
local digits = run('digits')
local spread = unpack
local call, pack, unpack = redis.call, struct.pack, struct.unpack
local FORMAT, SIZE = '>I6I4I6I6', 22
local MAX_TIME = 2 ^ 43
local WRAP = 2 ^ 48 -- running totals wrap here, so they stay exact however long a key lives
local MAX_TRIMMED_PER_CHARGE = 16
local MAX_REWRITTEN_PER_CREDIT = 1000
local MAX_ADDED_PER_COMMAND = 400 -- `unpack` fails on a long list

-- Returns time, turn, cost and total, or nothing for a member that is not ours.
local function decode(member)
  if member and #member == SIZE then return unpack(FORMAT, member) end
end

local function entryAt(key, rank)
  return decode(call('ZRANGE', key, rank, rank)[1])
end

-- A key lives a window past the end of the quarter-window of its newest entry, so most charges
-- leave the expiry alone.
local grain = math.ceil(window / 4)
local function expiryOf(time)
  return time - time % grain + grain + window
end

local function read(key)
  local reply = redis.pcall('ZRANGE', key, '-1', '-1')
  if reply.err then
    if string.find(reply.err, 'WRONGTYPE') then return end
    error(reply.err, 0)
  end
  if not reply[1] then return { at = now, turn = 0, total = 0, used = 0, expired = 0 } end

  local newestAt, turn, _, total = decode(reply[1])
  local oldestAt, _, oldestCost, oldestTotal = entryAt(key, '0')
  if not newestAt or not oldestAt or newestAt > MAX_TIME then return end

  local at, expired, used = newestAt > now and newestAt or now, 0, 0
  if oldestAt + window <= at then expired = call('ZCOUNT', key, '-inf', digits(at - window)) end
  if newestAt + window > at then
    if expired > 0 then oldestAt, _, oldestCost, oldestTotal = entryAt(key, expired) end
    if not oldestAt then return end
    used = (total - oldestTotal) % WRAP + oldestCost
  end
  return {
    at = at, turn = newestAt == at and turn or 0, total = total, used = used, expired = expired,
    newestAt = newestAt, oldestAt = oldestAt, oldestCost = oldestCost,
  }
end

-- The time of the entry whose expiry frees `excess` units.
local function blockedBy(key, log, excess)
  if excess > log.used then return log.at end
  if excess <= log.oldestCost then return log.oldestAt end
  local low = log.expired + 1
  local high = math.min(log.expired + excess, call('ZCARD', key)) - 1
  local blockerAt = log.newestAt
  while low <= high do
    local middle = math.floor((low + high) / 2)
    local at, _, _, total = entryAt(key, middle)
    if not at then return end
    if log.used - (log.total - total) % WRAP >= excess then
      blockerAt, high = at, middle - 1
    else
      low = middle + 1
    end
  end
  return blockerAt
end

local function save(slot, pending)
  if not pending then return end
  local key, log = KEYS[slot], logs[slot]
  local score, count = digits(log.at), pending.turn - log.turn
  local scoresAndMembers = { score, pending.member }
  for index = 3, 2 * count, 2 do
    pending = pending.before
    scoresAndMembers[index], scoresAndMembers[index + 1] = score, pending.member
  end
  call('ZADD', key, spread(scoresAndMembers))

  if log.expired > 0 then
    call('ZREMRANGEBYRANK', key, '0', math.min(log.expired, count * MAX_TRIMMED_PER_CHARGE) - 1)
  end
  if not log.newestAt or log.newestAt < log.at - log.at % grain then
    call('PEXPIREAT', key, digits(expiryOf(log.at)))
  end
end

local function check(pending, room, cost, slot)
  local log = logs[slot] or read(KEYS[slot])
  if not log then return end
  logs[slot] = log

  local latest = pending or log
  local used, at = latest.used, log.at
  if used > room or cost == 0 then
    local resetAfter = used > 0 and (pending and at or log.newestAt) + window - now or 0
    if used <= room then return 0, used, resetAfter, 0 end
    local blockerAt = blockedBy(KEYS[slot], log, used - room)
    return blockerAt and blockerAt + window - now, used, resetAfter, 0
  end

  local turn, nextUsed = latest.turn + 1, used + cost
  local member = pack(FORMAT, at, turn, cost, (log.total + (nextUsed - log.used)) % WRAP)
  return 0, nextUsed, at + window - now, turn,
    { used = nextUsed, turn = turn, member = member, before = pending }, save
end

-- The entries after the credited one are written again with lower totals.
local function credit(pending, amount, resetAt, chargedTurn, slot)
  save(slot, pending)
  logs[slot] = nil

  local key, chargedAt = KEYS[slot], resetAt - window
  local count = call('ZCOUNT', key, digits(chargedAt), '+inf')
  if count == 0 then return false, save end
  local tail = call('ZRANGE', key, -math.min(count, MAX_REWRITTEN_PER_CREDIT + 1), '-1')

  local rewritten, removed, newestAt = {}, 0, nil
  for _, member in ipairs(tail) do
    local at, turn, cost, total = decode(member)
    if not at then return false, save end
    local isCharged = at == chargedAt and turn == chargedTurn
    if isCharged then
      amount = math.min(amount, cost)
      cost = cost - amount
    end
    if isCharged or removed > 0 then
      removed = removed + 1
      if cost > 0 then
        rewritten[#rewritten + 1] = digits(at)
        rewritten[#rewritten + 1] = pack(FORMAT, at, turn, cost, (total - amount) % WRAP)
        newestAt = at
      end
    end
  end

  if removed > 0 then call('ZREMRANGEBYRANK', key, -removed, '-1') end
  for first = 1, #rewritten, 2 * MAX_ADDED_PER_COMMAND do
    call('ZADD', key, spread(rewritten, first, math.min(first + 2 * MAX_ADDED_PER_COMMAND - 1, #rewritten)))
  end
  -- Removing every entry for a moment took the key's expiry with it.
  if newestAt then call('PEXPIREAT', key, digits(expiryOf(newestAt))) end
  return false, save
end

return check, credit
