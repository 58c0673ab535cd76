-- A whole number as a command argument. Redis would format it as a float, which costs as much as
-- the command, and the same number tends to come many times in a row.

local lastNumber, lastText

return function(number)
  if number ~= lastNumber then lastNumber, lastText = number, string.format('%d', number) end
  return lastText
end
