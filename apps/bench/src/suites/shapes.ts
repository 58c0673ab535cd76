import type { Algorithm } from '@rl/core'
import type { Peer } from '../entrants/peers.js'
import type { Work } from '../entrants/work.js'
import { isWanted } from '../harness/options.js'
import { race } from '../harness/race.js'
import { compare } from '../report/row.js'
import { beside } from './beside.js'
import { fastestOf, ours } from './fields.js'
import type { Suite } from './suite.js'

/** The fastest peer is a bare counter. Where the work takes more, the next fastest does it. */
const otherWork: [string, Peer, Partial<Work>, further?: Algorithm[]][] = [
  ['1,000,000 keys', 'rate-limit-redis', { keys: 1_000_000 }],
  ['All-new keys', 'rate-limit-redis', { keys: 'new' }],
  ['Skewed keys', 'rate-limit-redis', { keyShape: 'skewed' }],
  ['Keys of 100 characters', 'rate-limit-redis', { keyShape: 'long' }],
  // Only in a short window does a run come to fill and drop the slices of a sliding one.
  ['A window of 1 s', 'rate-limit-redis', { windowMs: 1000 }, ['slidingWindow']],
  ['8 limiters interleaved', 'rate-limit-redis', { operation: 'manyLimiters' }],
  ['4 per-call policies', 'rate-limit-redis', { operation: 'plans' }],
  ['`peek`', 'rate-limit-redis', { operation: 'peek' }],
  ['Mixed costs', 'rate-limiter-flexible', { operation: 'mixedCosts' }],
  ['`consume`, then `settle`', 'rate-limiter-flexible', { operation: 'settle' }],
  ['With `banFor`, admitted', 'rate-limiter-flexible', { operation: 'bans' }],
  [
    'With `banFor`, banned',
    'rate-limiter-flexible',
    { operation: 'bans', limit: 1, isRefused: true },
  ],
]

export const shapes: Suite = {
  title: 'Other shapes of work, on ioredis',
  site: 'single',
  showsScriptCalls: true,
  async *rows(site) {
    for (const [shape, library, work, further = []] of otherWork) {
      const cases = (['fixedWindow', 'tokenBucket', ...further] as const).map((algorithm) => ({
        label: `${shape}: \`${algorithm}\``,
        field: ours(algorithm, 'ioredis', work),
        floor: 1,
      }))
      yield* beside(site, async () => (await fastestOf(site, [library], work)).slice(0, 1), cases)
    }
  },
}

export const growth: Suite = {
  title: 'Ten times the data, beside rl itself on the smaller amount',
  site: 'single',
  async *rows(site) {
    const steps = [
      ['100,000 keys after 10,000', 'fixedWindow', { keys: 10_000 }, { keys: 100_000 }],
      ['1,000,000 keys after 100,000', 'fixedWindow', { keys: 100_000 }, { keys: 1_000_000 }],
      [
        '10 logs of 100,000 entries after 10,000',
        'slidingLog',
        { keys: 10, history: 10_000 },
        { keys: 10, history: 100_000 },
      ],
    ] as const
    for (const [label, algorithm, small, large] of steps) {
      if (!isWanted(label)) continue
      // Apart, so that the smaller does not share a Redis that is full of the larger.
      const [before] = await race(site, [ours(algorithm, 'ioredis', small)])
      const [after] = await race(site, [ours(algorithm, 'ioredis', large)])
      yield compare(label, after, before, 1 / 1.5)
    }
  },
}
