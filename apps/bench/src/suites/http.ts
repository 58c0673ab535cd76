import type { ClientName } from '../entrants/clients.js'
import { type FrameworkName, PEERS } from '../entrants/http/framework.js'
import type { HttpEntry } from '../entrants/http/runner.js'
import { isWanted } from '../harness/options.js'
import { type Result, race } from '../harness/race.js'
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
    'Every limiter sends its default headers. rl hashes each API key; of its peers, only ' +
    '@nestjs/throttler does. NestJS runs on Express. rl uses `slidingWindow` beside koa-ratelimit, ' +
    'and `fixedWindow` beside the others, which count in fixed windows. Before Node 24, ' +
    "rl also changes how V8 stores Express's request and response, which speeds up the rest of an " +
    "Express or NestJS app. These rows leave that saving out: from rl's time they subtract that of " +
    'an app which has the same change and no limit. The peers run without the change, as they ship.',
  site: 'single',
  async *rows(site) {
    for (const framework of Object.keys(PEERS) as FrameworkName[]) {
      let peerClients = ioredisSetUps
      for (const by of ['address', 'header'] as const) {
        const label = `${framework}, by ${by}`
        if (!isWanted(label)) continue
        const field = (library: HttpEntry['library'], clients: ClientName[] = ['ioredis']) =>
          clients.map((client): HttpEntry => ({ kind: 'http', framework, library, client, by }))
        const fields: [HttpEntry[], HttpEntry[], HttpEntry[], ...HttpEntry[][]] = [
          field('no limit'),
          field('rl'),
          field(PEERS[framework], peerClients),
        ]
        if (framework === 'Express' || framework === 'NestJS') {
          fields.push(field('no limit').map((entry) => ({ ...entry, isPrepared: true })))
        }
        const results = await race(site, fields, 'micros', TURNS[framework])
        const [bare, ours, theirs, prepared = bare] = results
        peerClients = [theirs.entry.client ?? 'ioredis']
        const beside = (baseline: Result) => compareAdded(label, baseline, ours, theirs, 2)
        yield { ...beside(bare), ours: beside(prepared).ours }
      }
    }
  },
}
