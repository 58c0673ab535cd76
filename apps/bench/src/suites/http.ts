import type { ClientName } from '../entrants/clients.js'
import { type FrameworkName, PEERS } from '../entrants/http/framework.js'
import type { HttpEntry } from '../entrants/http/runner.js'
import { isWanted } from '../harness/options.js'
import { race } from '../harness/race.js'
import { compareAdded } from '../report/row.js'
import { ioredisSetUps } from './fields.js'
import type { Suite } from './suite.js'

/**
 * A figure is a small difference between two large times, and the machine's speed can change by more
 * than that within a second. So the apps take many short turns in each round. The slow frameworks
 * have fewer, since a turn lasts until every connection has had the same number of requests.
 */
const TURNS = { Koa: 14, Express: 9, Fastify: 14, Hono: 14, NestJS: 9 }

export const http: Suite = {
  title: 'Time that an HTTP adapter adds to a request',
  about:
    'wrk keeps 256 connections busy with requests from 10,000 clients behind one proxy, each with ' +
    'an API key. A figure is the time per request, less that of the same app with no limit. ' +
    'Requests that wait for Redis are answered together, which saves an app time, so the app with no ' +
    'limit runs both with and without such a wait, and the quicker counts. ' +
    'Every limiter sends its default headers. rl hashes each API key; of its peers, only ' +
    '@nestjs/throttler does. NestJS runs on Express. rl uses `slidingWindow` beside koa-ratelimit, ' +
    'and `fixedWindow` beside the others, which count in fixed windows.',
  site: 'single',
  async *rows(site) {
    for (const framework of Object.keys(PEERS) as FrameworkName[]) {
      let peerClients = ioredisSetUps
      for (const by of ['address', 'header'] as const) {
        const label = `${framework}, by ${by}`
        if (!isWanted(label)) continue
        const field = (library: HttpEntry['library'], clients: ClientName[] = ['ioredis']) =>
          clients.map((client): HttpEntry => ({ kind: 'http', framework, library, client, by }))
        const unlimited = field('no limit').flatMap((entry) => [
          entry,
          { ...entry, answersTogether: true },
        ])
        const [bare, ours, theirs] = await race(
          site,
          [unlimited, field('rl'), field(PEERS[framework], peerClients)],
          'micros',
          TURNS[framework],
        )
        peerClients = [theirs.entry.client ?? 'ioredis']
        yield compareAdded(label, bare, ours, theirs, 2)
      }
    }
  },
}
