import { invalid } from '../input/errors.js'
import { checkFunction, checkOptions, wholeNumber } from '../input/options.js'
import type { Store } from '../store/store.js'
import { allOrNothing, Ledger } from './ledger.js'

export interface MemoryStoreOptions {
  /** The clock, in milliseconds. Pass your own to drive time in tests. */
  now?: () => number
  /** At this many keys, expired ones go first, then the least recently checked. Default 1,000,000. */
  maxKeys?: number
}

/**
 * A store in this process's memory, with the same decisions as Redis gives. It has no timers.
 *
 * @example
 * let time = 0
 * const store = memoryStore({ now: () => time })
 */
export function memoryStore(options: MemoryStoreOptions = {}): Store {
  checkOptions('memoryStore', options, ['now', 'maxKeys'])
  checkFunction('now', options.now)
  const clock = options.now
  // A Map holds 2^24 entries at most, deleted ones included until it is rebuilt.
  const ledger = new Ledger(wholeNumber('maxKeys', options.maxKeys ?? 1_000_000, 1, 8_000_000))

  function now(): number {
    if (!clock) return Date.now()
    const time = clock()
    if (Number.isFinite(time)) return Math.floor(time)
    throw invalid('INVALID_OPTION', 'time from now()', time, 'Return a number of milliseconds.')
  }

  return {
    now,
    decide: async (check) => ledger.decide(check, now()),
    decideAll: async (checks) => {
      const time = now()
      return allOrNothing(checks, (check) => ledger.decide(check, time))
    },
    settle: async (check, change) => ledger.settle(check, change, now()),
    ban: async (rule, key, durationMs) => ledger.ban(rule, key, durationMs, now()),
    reset: async (rule, key) => ledger.reset(rule, key),
  }
}
