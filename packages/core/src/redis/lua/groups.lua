-- Decides groups, all or nothing. Each entry is first charged in a mode that starts no ban. If one
-- is refused, the charges are undone, which needs no command as nothing is written yet, and the
-- group is answered again: as trials, or for real if only a shadow entry was refused.

local checks = ...
local batch, decide = checks.batch, checks.decide
local values, writes, answers, keyIndexes = batch.values, batch.writes, batch.answers, batch.keyIndexes
local request = ARGV[1]

local undo = {} -- for each key that a group has touched: its index, value and write

local function remember(count, index)
  undo[count + 1], undo[count + 2], undo[count + 3] = index, values[index], writes[index]
  return count + 3
end

local function decideGroup(entries, placed, records)
  local replied, remembered, isVetoed, isRefused, position = #answers, 0, false, false, records
  for number = 1, #entries do
    local terms, place = entries[number], placed + number
    remembered = remember(remembered, keyIndexes[place])
    if terms.provisionalMs > 0 then
      remembered = remember(remembered, batch.recordsAt + struct.unpack('<H', request, position))
    end
    local mode = terms.mode == wire.CONSUME and wire.WAIT or terms.mode == wire.TRIAL and wire.PEEK or terms.mode
    local after, hasPassed = decide(terms, mode, terms.least, place, place, position)
    position = after
    if not hasPassed then isRefused, isVetoed = true, isVetoed or terms.vetoes or hasPassed == nil end
  end
  if not isRefused then return position end

  for at = #answers, replied + 1, -1 do answers[at] = nil end
  for at = remembered, 3, -3 do values[undo[at - 2]], writes[undo[at - 2]] = undo[at - 1], undo[at] end
  for number, terms in ipairs(entries) do
    local mode, least = terms.mode, terms.least
    if isVetoed and mode < wire.TRIAL then
      mode, least = mode == wire.CONSUME and wire.TRIAL or wire.PEEK, terms.need
      answers[#answers + 1] = string.char(wire.ANSWERED_AS_TRIAL)
    end
    records = decide(terms, mode, least, placed + number, placed + number, records)
  end
  return records
end

-- Returns the position of the next run, and the number of places done.
return function(position, placed)
  local count, size = string.byte(request, position, position + 1)
  local entries, records = {}, position + 2
  for number = 1, size do entries[number], records = checks.readTerms(records) end
  for _ = 1, count do records, placed = decideGroup(entries, placed, records), placed + size end
  return records, placed
end
