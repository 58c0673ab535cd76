import {
  calendarWindow,
  concurrency,
  createLimiter,
  fixedWindow,
  leakyBucket,
  type Policy,
  type Store,
  slidingLog,
  slidingWindow,
  tokenBucket,
} from '@rl/core'
import { expect } from 'vitest'

/** Far enough ahead that a real server never removes a key while a test drives the clock. */
export const START = Date.UTC(2100, 0, 1)

export const windows = Object.entries({ fixedWindow, slidingLog, slidingWindow })
export const buckets = Object.entries({ tokenBucket, leakyBucket })
export const algorithms = [...windows, ...buckets]

export const MINUTE = 60_000
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

type MakePolicy = (limit: number) => Policy

/** Every policy that counts over time, each with an allowance that takes an hour to come back. */
export const hourlyRates: [string, MakePolicy][] = [
  ...algorithms.map(([name, algorithm]): [string, MakePolicy] => [
    name,
    (limit) => algorithm({ limit, window: '1h' }),
  ]),
  ['calendarWindow', (limit) => calendarWindow({ limit, period: 'hour' })],
]

/** The same, and slots with a lease of an hour. */
export const hourly: [string, MakePolicy][] = [
  ...hourlyRates,
  ['concurrency', (limit) => concurrency({ limit, lease: '1h', maxHold: '1d' })],
]

/** Makes an empty store that takes its time from `now`. */
export type OpenStore = (now: () => number) => Store

/**
 * An empty store under a clock that only the test moves, in milliseconds from `START`. If stores
 * can share their counts, `join` makes another that shares them with the first.
 */
export function createRig(open: OpenStore, join?: OpenStore) {
  let time = 0
  const store = open(() => START + time)
  const at = (ms: number) => {
    time = ms
  }

  // With 'deny', the in-process fallback can't answer for a broken store and pass its tests.
  const limiter = (policy: Policy, options = {}) =>
    createLimiter({ store, name: 'api', policy, whenUnavailable: 'deny', ...options })

  /** The same in a store of its own, as a process that starts now would have. */
  const elsewhere = (policy: Policy, options = {}) =>
    limiter(policy, { store: join?.(() => START + time) ?? store, ...options })

  /** Runs rows of time, cost and the expected part of the decision, on one key. */
  async function play(subject, rows: [time: number, cost: number, expected: object][]) {
    for (const [index, [ms, cost, expected]] of rows.entries()) {
      at(ms)
      expect(await take(subject, cost), `row ${index}, at ${ms} ms`).toMatchObject(expected)
    }
  }

  /** Makes one call at each time, and gives the times that were admitted. */
  async function admittedAt(subject, times: number[]) {
    const admitted: number[] = []
    for (const ms of times) {
      at(ms)
      if ((await take(subject)).allowed) admitted.push(ms)
    }
    return admitted
  }

  return { store, at, limiter, elsewhere, play, admittedAt }
}

export type Rig = ReturnType<typeof createRig>

/** Consumes without waiting for a leaky bucket's turn. */
export const take = (limiter, cost = 1, key = 'key') => limiter.consume(key, { cost, hold: false })

export const left = async (limiter, key = 'key') => (await limiter.peek(key)).remaining

/** Makes `calls` concurrent calls and counts the admitted ones. */
export async function flood(limiter, calls: number, key = 'key') {
  const decisions = await Promise.all(Array.from({ length: calls }, () => take(limiter, 1, key)))
  return decisions.filter((decision) => decision.allowed).length
}

export const every = (stepMs: number, untilMs: number) =>
  Array.from({ length: untilMs / stepMs }, (_, index) => index * stepMs)

export const passes = (remaining: number, more = {}) => ({
  allowed: true,
  reason: undefined,
  retryAfterMs: 0,
  remaining,
  ...more,
})

export const refused = (retryAfterMs: number, more = {}) => ({
  allowed: false,
  reason: 'limit',
  retryAfterMs,
  ...more,
})

export const banned = (retryAfterMs: number) => refused(retryAfterMs, { reason: 'banned' })

export const neverFits = { allowed: false, reason: 'cost', retryAfterMs: null }

/** Expects a coded error, whether `act` throws it or rejects with it. */
export const expectCode = (act: () => unknown, code: string) =>
  expect((async () => act())()).rejects.toMatchObject({ name: 'RateLimitError', code })
