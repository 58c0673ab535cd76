import type { Algorithm } from '@rl/core'
import type { Peer } from '../entrants/peers.js'
import type { Work } from '../entrants/work.js'
import { median, type Result, race } from '../harness/race.js'
import type { Site } from '../harness/site.js'
import { compare, type Row } from '../report/row.js'
import { anyOf, ourClients, ours, peer } from './fields.js'
import type { Suite } from './suite.js'

const counters: Peer[] = ['rate-limit-redis', 'rate-limiter-flexible', 'redis-gcra']
const refused: Partial<Work> = { keys: 1, limit: 100, isRefused: true }

/** Races each algorithm on each client beside the fastest set-up of the peers. */
async function beside(
  site: Site,
  peers: Peer[],
  algorithms: Algorithm[],
  work: Partial<Work> = {},
) {
  const entries = algorithms.flatMap((algorithm) =>
    ourClients.map((client) => ({ algorithm, client, field: ours(algorithm, client, work) })),
  )
  const [theirs, ...results] = await race(site, [
    anyOf(peers, work),
    ...entries.map(({ field }) => field),
  ])
  return entries.map(({ algorithm, client }, index) => ({
    algorithm,
    label: `\`${algorithm}\`, ${client}`,
    result: results[index] as Result,
    theirs,
  }))
}

async function* rates(what: string, floor: number, outcomes: ReturnType<typeof beside>) {
  for (const { label, result, theirs } of await outcomes) {
    yield compare(what ? `${what}: ${label}` : label, result, theirs, floor)
  }
}

export const algorithms: Suite = {
  title: 'Algorithms',
  site: 'single',
  async *rows(site) {
    yield* rates('', 2, beside(site, counters, ['fixedWindow', 'tokenBucket', 'leakyBucket']))
    const windows = await beside(site, ['async-ratelimiter'], ['slidingWindow', 'slidingLog'])
    for (const { algorithm, label, result, theirs } of windows) {
      yield compare(label, result, theirs, algorithm === 'slidingLog' ? 2 : 3)
    }
  },
}

export const redisCpu: Suite = {
  title: 'Redis CPU per decision',
  site: 'single',
  async *rows(site) {
    const fields = anyOf(counters).map((entry) => [entry])
    const [result, ...all] = await race(site, [ours('fixedWindow', 'ioredis'), ...fields])
    const rows = all.map((theirs) =>
      compare('`fixedWindow`', result, theirs, 2, 'time', ({ redisMicros }) => redisMicros),
    )
    yield rows.toSorted((a, b) => median(a.theirs) - median(b.theirs))[0] as Row
  },
}

export const hotKey: Suite = {
  title: 'One hot key',
  site: 'single',
  async *rows(site) {
    yield* rates('Admitted', 3, beside(site, counters, ['fixedWindow', 'tokenBucket'], { keys: 1 }))
    yield* rates('Refused', 3, beside(site, counters, ['fixedWindow', 'tokenBucket'], refused))
    const flood: Partial<Work> = { ...refused, operation: 'flood' }
    const [result, theirs] = await race(site, [
      ours('fixedWindow', 'ioredis', flood),
      peer('rate-limiter-flexible', 'ioredis', flood),
    ])
    yield compare('A flood with `rememberDenials`, beside an in-memory block', result, theirs, 4)
  },
}

export const fewInFlight: Suite = {
  title: 'Few checks in flight',
  site: 'single',
  async *rows(site) {
    for (const [inFlight, floor] of [
      [1, 0.9],
      [16, 1.3],
    ] as const) {
      const outcomes = await beside(site, counters, ['fixedWindow'], { inFlight, isTimed: true })
      for (const { label, result, theirs } of outcomes) {
        const work = `${inFlight} in flight: ${label}`
        yield compare(work, result, theirs, floor)
        yield compare(`${work}, p50`, result, theirs, floor, 'time', ({ p50 }) => p50)
        yield compare(`${work}, p99`, result, theirs, floor, 'time', ({ p99 }) => p99)
      }
    }
  },
}

export const delayed: Suite = {
  title: 'Through a proxy that adds 1 ms each way',
  site: 'delayed',
  async *rows(site) {
    yield* rates('1 in flight', 0.95, beside(site, counters, ['fixedWindow'], { inFlight: 1 }))
    yield* rates('4,096 in flight', 2, beside(site, counters, ['fixedWindow'], { inFlight: 4096 }))
  },
}

export const groups: Suite = {
  title: '`consumeAll`, beside a union',
  site: 'single',
  rows: (site) =>
    rates(
      'Three limits',
      3,
      beside(site, ['rate-limiter-flexible'], ['fixedWindow'], { operation: 'group' }),
    ),
}

export const cluster: Suite = {
  title: 'A Cluster of three primaries',
  site: 'cluster',
  rows: (site) => rates('', 1.8, beside(site, counters, ['fixedWindow'])),
}

export const memory: Suite = {
  title: '`memoryStore`',
  site: 'single',
  async *rows(site) {
    const names: Algorithm[] = ['fixedWindow', 'tokenBucket', 'slidingWindow']
    const fields = names.map((algorithm) => ours(algorithm, undefined))
    const [theirs, bare, ...results] = await race(site, [
      peer('rate-limiter-flexible', undefined),
      peer('a bare Map', undefined),
      ...fields,
    ])
    for (const [index, result] of results.entries())
      yield compare(`\`${names[index]}\``, result, theirs, 2)
    yield compare('Not rl: a counter in a bare `Map`, as a ceiling', bare, theirs, 0)
  },
}
