-- Bans, for any algorithm.
--
-- A ban's key holds the time at which it ends (6 bytes). While there is no ban, it may instead
-- hold the key's provisional units (6) and the time until which they count as such (6). Those are
-- charges that may yet be taken back, so a refusal that they alone caused starts no ban.
--
-- The strikes of an escalating ban are the time at which they are forgotten (6) and their count (1).

local batch = ...
require('records', batch)
local now, values, store = batch.now, batch.values, batch.store
local pack, read, max = struct.pack, struct.unpack, math.max
local DAY = 86400000

local banEnd = require('ban-end', batch)
local bans = {}
local listings

function bans.endOf(index)
  return banEnd(values[index])
end

local function provisionalOf(index)
  local value = values[index]
  if not value or #value ~= 12 then return 0, 0 end
  local units, endsAt = read('>I6I6', value)
  if endsAt <= now or endsAt > wire.MAX_TIME then return 0, 0 end
  return units, endsAt
end

-- Negative units conclude provisional charges.
function bans.addProvisional(index, units, duration)
  local before, endsAt = provisionalOf(index)
  if bans.endOf(index) or before == 0 and units < 0 then return end
  if before + units <= 0 then return batch.delete(index) end
  endsAt = max(endsAt, now + duration)
  store(index, pack('>I6I6', before + units, endsAt), endsAt)
end

-- Never shortens a ban.
function bans.place(index, list, flag, endsAt)
  endsAt = max(endsAt, bans.endOf(index) or 0)
  listings = listings or require('listings', batch)
  listings.add(list, index, flag, endsAt)
  store(index, pack('>I6', endsAt), endsAt)
end

-- Starts the ban for a refusal that was `excess` units over its room, and returns its end.
-- The request has the rule's flag and list at `termsAt`, and then the lengths of its bans.
function bans.strike(termsAt, index, strikes, excess)
  if excess <= provisionalOf(index) then return end
  local flag, list, packed = read('<BHBc0', ARGV[1], termsAt)
  local lengths, count, strikesIndex = {}, 1, batch.recordIndex(strikes)
  for position = 1, #packed, 8 do lengths[#lengths + 1] = read('<d', packed, position) end
  if strikesIndex then
    local record = values[strikesIndex]
    if record and #record == 7 then
      local forgottenAt, before = read('>I6B', record)
      if forgottenAt > now then count = math.min(before + 1, #lengths) end
    end
    local forgottenAt = now + lengths[count] + max(DAY, unpack(lengths))
    store(strikesIndex, pack('>I6B', forgottenAt, count), forgottenAt)
  end
  bans.place(index, batch.recordIndex(list), flag, now + lengths[count])
  return now + lengths[count]
end

return bans
