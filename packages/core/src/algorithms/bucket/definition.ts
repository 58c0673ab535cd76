import { YEAR_MS } from '../../input/duration.js'
import { invalid } from '../../input/errors.js'
import { wholeNumber } from '../../input/options.js'
import { type Definition, type Reading, USUAL_TRAITS } from '../definition.js'
import {
  definePolicy,
  type Numbers,
  type Policy,
  type PolicyOptions,
  parseRate,
  spellWindow,
} from '../policy.js'
import { drainMs, lastTicks, spareMs } from './level.js'
import { bucketUsage } from './usage.js'

/** A reading's `time` is the key's own, and its `detail` is the `part` of the level. */
const wholeOf = ({ used, detail }: Pick<Reading, 'used' | 'detail'>) =>
  detail > 0 ? used - 1 : used

/** The time until the level is down to `units`, or until the key is forgotten if that is sooner. */
function untilLevel(policy: Policy, reading: Reading, now: number, units: number): number {
  const { time, detail, forgottenAt = Infinity } = reading
  return Math.min(time + drainMs(policy, wholeOf(reading) - units, detail), forgottenAt) - now
}

function defineBucket(letter: string, delaysCallers: boolean): Definition {
  return {
    ...USUAL_TRAITS,
    refillsSteadily: true,
    delaysCallers,
    luaModule: 'bucket',
    readShortAnswer({ windowMs }, answer) {
      const time = answer.sixBytes()
      const ticks = answer.sixBytes()
      const whole = Math.floor(ticks / windowMs)
      const part = ticks - whole * windowMs
      return { fits: true, used: part > 0 ? whole + 1 : whole, time, detail: part }
    },
    usage: bucketUsage(delaysCallers),
    shape: (policy) => letter + spellWindow(policy),
    resetAfterMs: (policy, reading, now) =>
      reading.used > 0 ? untilLevel(policy, reading, now, 0) : 0,
    retryAfterMs(policy, reading, now, room) {
      if (reading.used > room) return untilLevel(policy, reading, now, room)
      return reading.time - now - spareMs(policy, room, wholeOf(reading), reading.detail)
    },
    sequence: (policy, reading) => lastTicks(policy, wholeOf(reading), reading.detail),
    delayMs: untilLevel,
  }
}

/**
 * Starts full, holds `burst`, and refills `limit` per window continuously.
 *
 * @example
 * tokenBucket({ limit: 10, window: '1s', burst: 50 })
 */
export const tokenBucket = definePolicy(
  'tokenBucket',
  defineBucket('t', false),
  (options: PolicyOptions & { burst?: number }) =>
    withSize(parseRate('tokenBucket', options, 'burst'), 'burst', options.burst),
)

/**
 * Queues up to `capacity` units and lets one out every `window / limit`.
 *
 * @example
 * leakyBucket({ limit: 10, window: '1s', capacity: 100 })
 */
export const leakyBucket = definePolicy(
  'leakyBucket',
  defineBucket('q', true),
  (options: PolicyOptions & { capacity?: number }) =>
    withSize(parseRate('leakyBucket', options, 'capacity'), 'capacity', options.capacity),
)

function withSize(numbers: Numbers, what: string, size: number | undefined): Numbers {
  const { limit, windowMs } = numbers
  if (size === undefined) return numbers
  wholeNumber(what, size, Math.min(limit, 1), USUAL_TRAITS.maxLimit)
  if (limit === 0) return numbers
  if ((size / limit) * windowMs <= 100 * YEAR_MS) return { limit, windowMs, capacity: size }
  throw invalid('INVALID_OPTION', what, size, 'Use a size that refills within 100 years.')
}
