-- All or nothing: charges each entry of a group, and if one is refused, takes the charges back and
-- answers each entry as a trial. Nothing has been written yet, so that needs no command.

local now, values, writes, bansAt, rules, slots, reply, decide = ...
local RUN, ENTRY = '<BB', '<BBddddB'
local plan, read = ARGV[1], struct.unpack
local withBan

local function readEntry(position)
  local rule, hasBans, room, charge, banFor, trialRoom, vetoes, after = read(ENTRY, plan, position)
  local check = rules[rule].check
  if hasBans == 1 then
    withBan = withBan or run('bans', now, values, writes, bansAt)
    check = withBan(check, banFor)
  end
  return {
    check = check, room = room, charge = charge, trialRoom = trialRoom,
    hasBans = hasBans == 1, vetoes = vetoes == 1, neverFits = room == math.huge,
  }, after
end

local undo = {} -- a slot, its value and its write, for each key that the group has touched

local function decideGroup(entries, answered)
  local replied, saved, isStopped = #reply, 0, false
  for index = answered + 1, answered + #entries do
    local entry, slot = entries[index - answered], slots[index]
    undo[saved + 1], undo[saved + 2], undo[saved + 3] = slot, values[slot], writes[slot]
    saved = saved + 3
    if entry.hasBans then
      slot = string.byte(plan, bansAt + slot - 1)
      undo[saved + 1], undo[saved + 2], undo[saved + 3] = slot, values[slot], writes[slot]
      saved = saved + 3
    end

    local wait = decide(entry.check, entry.room, entry.charge, index, index)
    if not wait or entry.vetoes and (wait > 0 or entry.neverFits) then isStopped = true end
  end
  if not isStopped then return end

  for at = #reply, replied + 1, -1 do reply[at] = nil end
  for at = saved, 3, -3 do
    local slot = undo[at - 2]
    values[slot], writes[slot] = undo[at - 1], undo[at]
  end
  for index, entry in ipairs(entries) do
    decide(entry.check, entry.trialRoom, 0, answered + index, answered + index)
  end
end

-- Answers a run of groups that are alike but for their keys. Returns both arguments, moved past it.
return function(position, answered)
  local count, size, after = read(RUN, plan, position)
  local entries = {}
  for index = 1, size do entries[index], after = readEntry(after) end
  for _ = 1, count do
    decideGroup(entries, answered)
    answered = answered + size
  end
  return after, answered
end
