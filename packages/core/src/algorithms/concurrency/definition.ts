import { type Duration, durationMs } from '../../input/duration.js'
import { checkOptions } from '../../input/options.js'
import { USUAL_TRAITS } from '../definition.js'
import { definePolicy, validLimit } from '../policy.js'
import { concurrencyUsage } from './usage.js'

export interface ConcurrencyOptions {
  /** The most units that may be held at once, from 0 to 10,000. */
  limit: number
  /** A crashed process's slots are free again within this time. Default `'30s'`. */
  lease?: Duration | undefined
  /** A slot that is never released is free again after this time. Default `'1h'`. */
  maxHold?: Duration | undefined
}

const MAX_SLOTS = 10_000
const MIN_LEASE_MS = 10
/** No one knows when a slot will be released, so a refused caller is told to try again soon. */
const ADVISED_RETRY_MS = 1000

/**
 * Limits what is held at once. `consume` takes slots, and `release` gives them back.
 *
 * @example
 * concurrency({ limit: 5, lease: '30s', maxHold: '1h' })
 */
export const concurrency = definePolicy(
  'concurrency',
  {
    ...USUAL_TRAITS,
    holdsSlots: true,
    isSortedSet: true,
    maxLimit: MAX_SLOTS,
    luaModule: 'concurrency',
    usage: concurrencyUsage,
    // The lease is no part of it: a slot is a slot, however long its holder may stay silent.
    shape: () => 'slots',
    resetAfterMs: ({ windowMs }, { used }) => (used > 0 ? windowMs : 0),
    retryAfterMs: ({ windowMs }) => Math.min(windowMs, ADVISED_RETRY_MS),
    sequence: (_, { detail }) => detail,
  },
  (options: ConcurrencyOptions) => {
    checkOptions('concurrency', options, ['limit', 'lease', 'maxHold'])
    const leaseMs = durationMs('lease', options.lease ?? '30s', MIN_LEASE_MS)
    const maxHoldMs =
      options.maxHold === undefined
        ? Math.max(leaseMs, 3_600_000)
        : durationMs('maxHold', options.maxHold, MIN_LEASE_MS)
    const limit = validLimit(options.limit, MAX_SLOTS)
    return { limit, windowMs: Math.min(leaseMs, maxHoldMs), maxHoldMs }
  },
)
