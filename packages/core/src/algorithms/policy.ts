import { type Duration, durationMs, YEAR_MS } from '../input/duration.js'
import { invalid } from '../input/errors.js'
import { checkOptions, wholeNumber } from '../input/options.js'

export type Algorithm =
  'fixedWindow' | 'slidingLog' | 'slidingWindow' | 'tokenBucket' | 'leakyBucket'

/** An algorithm with its numbers, made by one of the five functions of the same names. */
export interface Policy {
  readonly algorithm: Algorithm
  readonly limit: number
  readonly windowMs: number
  /** The most that can be in use at once: the limit, or a bucket's `burst` or `capacity`. */
  readonly capacity: number
  /** How many slices a `slidingWindow` keeps; 1 for the other algorithms. */
  readonly buckets: number
}

export interface PolicyOptions {
  /** Units per window, from 0 to 10^14. 0 refuses everything. */
  limit: number
  window: Duration
}

const MAX_UNITS = 1e14
const MAX_BUCKETS = 100

/**
 * A counter whose window opens at the first admitted request.
 *
 * @example
 * fixedWindow({ limit: 100, window: '1m' })
 */
export function fixedWindow(options: PolicyOptions): Policy {
  return new ValidPolicy('fixedWindow', options)
}

/**
 * Remembers each admission for exactly one window.
 *
 * @example
 * slidingLog({ limit: 5, window: '15m' })
 */
export function slidingLog(options: PolicyOptions): Policy {
  return new ValidPolicy('slidingLog', options)
}

/**
 * A counter per slice of the window. Never admits more than `limit` in any window, and may refuse
 * up to one slice longer than `slidingLog` would.
 *
 * @example
 * slidingWindow({ limit: 1000, window: '1h', buckets: 20 })
 */
export function slidingWindow(options: PolicyOptions & { buckets?: number }): Policy {
  return new ValidPolicy('slidingWindow', options, 'buckets')
}

/**
 * Starts full, holds `burst`, and refills `limit` per window continuously.
 *
 * @example
 * tokenBucket({ limit: 10, window: '1s', burst: 50 })
 */
export function tokenBucket(options: PolicyOptions & { burst?: number }): Policy {
  return new ValidPolicy('tokenBucket', options, 'burst')
}

/**
 * Queues up to `capacity` units and lets one out every `window / limit`.
 *
 * @example
 * leakyBucket({ limit: 10, window: '1s', capacity: 100 })
 */
export function leakyBucket(options: PolicyOptions & { capacity?: number }): Policy {
  return new ValidPolicy('leakyBucket', options, 'capacity')
}

/**
 * Whether one of the five policy functions made this value.
 *
 * @example
 * const policy = isPolicy(option) ? option : option(request)
 */
export function isPolicy(value: unknown): value is Policy {
  return value instanceof ValidPolicy
}

/** Validates a policy, and gives a text that only equal policies share. */
export function policyId(policy: Policy): string {
  if (policy instanceof ValidPolicy) return policy.id
  const remedy =
    "Make one with a policy function, such as tokenBucket({ limit: 100, window: '1m' })."
  throw invalid('INVALID_OPTION', 'policy', policy, remedy)
}

type Setting = 'buckets' | 'burst' | 'capacity'

class ValidPolicy implements Policy {
  readonly limit: number
  readonly windowMs: number
  readonly capacity: number
  readonly buckets: number
  readonly #id: string

  constructor(
    readonly algorithm: Algorithm,
    options: PolicyOptions & Partial<Record<Setting, number>>,
    setting?: Setting,
  ) {
    checkOptions(algorithm, options, setting ? ['limit', 'window', setting] : ['limit', 'window'])
    this.limit = wholeNumber('limit', options.limit, 0, MAX_UNITS)
    this.windowMs = durationMs('window', options.window)
    this.buckets =
      setting === 'buckets' ? wholeNumber(setting, options.buckets ?? 10, 1, MAX_BUCKETS) : 1
    this.capacity =
      setting === 'burst' || setting === 'capacity'
        ? bucketSize(setting, options[setting], this)
        : this.limit
    this.#id = `${algorithm} ${this.limit} ${this.windowMs} ${this.capacity} ${this.buckets}`
    Object.freeze(this)
  }

  get id(): string {
    return this.#id
  }
}

function bucketSize(what: string, size: number | undefined, { limit, windowMs }: Policy): number {
  if (size === undefined) return limit
  wholeNumber(what, size, Math.min(limit, 1), MAX_UNITS)
  if (limit === 0) return 0
  if ((size / limit) * windowMs <= 100 * YEAR_MS) return size
  throw invalid('INVALID_OPTION', what, size, 'Use a size that refills within 100 years.')
}
