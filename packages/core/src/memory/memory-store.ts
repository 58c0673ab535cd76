import { invalid } from '../input/errors.js'
import { checkFunction, checkOptions, wholeNumber } from '../input/options.js'
import { type Check, createCheck } from '../store/check.js'
import type { Decision } from '../store/decision.js'
import { Lifecycle } from '../store/lifecycle.js'
import { decisionFor } from '../store/outcome.js'
import type { Observer, Store } from '../store/store.js'
import { allOrNothing, MemoryEngine } from './engine.js'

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
  const maxKeys = wholeNumber('maxKeys', options.maxKeys ?? 1_000_000, 1, 8_000_000)
  const engine = new MemoryEngine(maxKeys)
  const lifecycle = new Lifecycle(async () => {})

  function now(): number {
    if (!clock) return Date.now()
    const time = clock()
    if (Number.isFinite(time)) return Math.floor(time)
    throw invalid('INVALID_OPTION', 'time from now()', time, 'Return a number of milliseconds.')
  }

  function decide(check: Check, time: number, observe?: Observer): Decision {
    const decision = decisionFor(engine.decide(check, time))
    observe?.(check, decision)
    return decision
  }

  return {
    now,
    lifecycle,
    close: lifecycle.close,
    decide: async (check, observe) => decide(check, now(), observe),
    consumeOne(rule, key, observe) {
      const time = now()
      return (
        engine.admitOne(rule, key, time, observe) ??
        decide(createCheck(rule, key, 'consume', 1), time, observe)
      )
    },
    async decideAll(checks) {
      const time = now()
      return allOrNothing(checks, (check) => decide(check, time))
    },
    amend: async (amendment) => engine.amend(amendment, now()),
    outcomeOf: async (check) => engine.decide(check, now()),
    list: async (rule, name, count, overMs) =>
      engine.records.list(rule, name, count, overMs, now()),
    diagnose: async () => ({ roundTripMs: 0, evictionPolicy: undefined, inMemory: true }),
  }
}
