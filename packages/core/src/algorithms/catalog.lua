-- Gives the two functions of a rule's algorithm, bound to the time of this call. They are the
-- twins of a Meter's methods (see meter.ts), but change nothing: they return the next state.
--
--   check(state, room, cost, slot)             -> waitMs, used, resetAfterMs, turn, state, write
--   credit(state, amount, resetAt, turn, slot) -> state, write, and the fields of any Relief
--
-- `state` is the string at KEYS[slot], or false. `check` returns nothing for a corrupt key, and
-- `credit` is not called for one. Both return no state when there is nothing to store.
-- `write` says how to store it: nil to overwrite a string of the same length and keep its expiry,
-- a time at which a new string expires, or function(slot, state).

local letter, now, window, limit, buckets, logs = ...

if letter == 'f' then
  return run('fixed-window', now, window)
elseif letter == 't' or letter == 'q' then
  return run('bucket', now, window, limit, letter == 'q')
elseif letter == 'w' then
  return run('sliding-window', now, window, buckets)
end
return run('sliding-log', now, window, logs)
