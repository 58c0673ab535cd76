import { wholeNumber } from '../../input/options.js'
import { type Definition, USUAL_TRAITS } from '../definition.js'
import { definePolicy, type PolicyOptions, parseRate, spellWindow } from '../policy.js'
import { slidingWindowUsage } from './usage.js'

const MAX_BUCKETS = 100

/**
 * A reading's `time` is that of the newest charge. If it did not fit, its `detail` is the time of
 * the charge whose expiry will make room.
 */
export const slidingFigures: Pick<Definition, 'resetAfterMs' | 'retryAfterMs'> = {
  resetAfterMs: ({ windowMs }, { used, time }, now) => (used > 0 ? time + windowMs - now : 0),
  retryAfterMs: ({ windowMs }, { detail }, now) => detail + windowMs - now,
}

/**
 * A counter per slice of the window. Never admits more than `limit` in any window, and may refuse
 * up to one slice longer than `slidingLog` would.
 *
 * @example
 * slidingWindow({ limit: 1000, window: '1h', buckets: 20 })
 */
export const slidingWindow = definePolicy(
  'slidingWindow',
  {
    ...USUAL_TRAITS,
    ...slidingFigures,
    luaModule: 'sliding-window',
    readShortAnswer: (_, answer, now) => ({
      fits: true,
      used: answer.sixBytes(),
      time: now,
      detail: 0,
    }),
    usage: slidingWindowUsage,
    shape: (policy) => `w${spellWindow(policy)}x${policy.buckets}`,
    sequence: () => 1,
  },
  (options: PolicyOptions & { buckets?: number }) => ({
    ...parseRate('slidingWindow', options, 'buckets'),
    buckets: wholeNumber('buckets', options.buckets ?? 10, 1, MAX_BUCKETS),
  }),
)
