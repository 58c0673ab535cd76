-- Gives the two functions of a rule's algorithm, bound to the time of this call. They are the
-- twins of a Meter's methods (see meter.ts), but change nothing: they return the next state.
--
--   check(state, room, cost, key)             -> waitMs, used, resetAfterMs, turn, state, write
--   credit(state, amount, resetAt, turn, key) -> state, write, and the fields of any Relief
--
-- `state` is the key's string, or false. Both return nothing for a corrupt key, and no state when
-- there is nothing to store. `write` says how to store it: nil to overwrite a string of the same
-- length and keep its expiry, a time at which a new string expires, or function(key, state).

local slidingLog -- opened once, as its rules share what they have read

return function(letter, now, limit, window, buckets)
  if letter == 'f' then
    return require('fixed-window')(now, window)
  elseif letter == 't' or letter == 'q' then
    return require('bucket')(now, window, limit, letter == 'q')
  elseif letter == 'w' then
    return require('sliding-window')(now, window, buckets)
  end
  slidingLog = slidingLog or require('sliding-log')
  return slidingLog(now, window)
end
