-- Bans, for any algorithm. A ban's key holds the time at which it ends (6 bytes), and expires then.

local now, values, writes, bansAt = ...
local FORMAT, SIZE = '>I6', 6
local MAX_TIME = 2 ^ 43
local BANNED = -1
local plan, byte, max = ARGV[1], string.byte, math.max

local function bannedFor(slot)
  local value = values[slot]
  local endsAt = value and #value == SIZE and struct.unpack(FORMAT, value) or 0
  return endsAt > now and endsAt < MAX_TIME and endsAt - now or 0
end

local function ban(slot, duration)
  if duration <= bannedFor(slot) then return end
  values[slot], writes[slot] = struct.pack(FORMAT, now + duration), now + duration
end

-- Wraps an algorithm's `check`: a banned key is refused, and a refusal starts a ban of `banFor`.
local function withBan(check, banFor)
  return function(state, room, cost, slot)
    local banSlot = byte(plan, bansAt + slot - 1)
    local banned = values[banSlot] and bannedFor(banSlot) or 0
    local wait, used, resetAfter, turn, new, write = check(state, room, banned == 0 and cost or 0, slot)
    if not wait then return end
    if wait > 0 and banned == 0 then
      banned = banFor
      ban(banSlot, banFor)
    end
    if banned > 0 then return max(banned, wait), BANNED, max(banned, resetAfter), 0 end
    return wait, used, resetAfter, turn, new, write
  end
end

return withBan, ban
