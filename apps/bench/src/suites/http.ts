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
 * than that within a second. So the apps take many short turns in each round. A turn is longer
 * on the slow frameworks, where it must wait longer for each connection's request, so they have fewer.
 */
const TURNS = { Koa: 14, Express: 6, Fastify: 14, Hono: 14, NestJS: 6 }

export const http: Suite = {
  title: 'Time that an HTTP adapter adds to a request',
  about:
    'wrk keeps 256 connections busy with requests from 10,000 clients behind one proxy, each with ' +
    'an API key. A figure is the time per request, less that of the same app with no limit. ' +
    'Every limiter sends its default headers. rl hashes each API key; of its peers, only ' +
    '@nestjs/throttler does. NestJS runs on Express. rl uses `slidingWindow` beside koa-ratelimit, ' +
    'and `fixedWindow` beside the others, which count in fixed windows. Before Node 24, on Express and ' +
    'NestJS, rl also changes how V8 stores the request and the response, which speeds up ' +
    'the rest of the app. Those rows show its cost less that saving. Where the saving is the ' +
    'larger, the time is negative and the lead is ∞.',
  site: 'single',
  async *rows(site) {
    for (const framework of Object.keys(PEERS) as FrameworkName[]) {
      let peerClients = ioredisSetUps
      for (const by of ['address', 'header'] as const) {
        const label = `${framework}, by ${by}`
        if (!isWanted(label)) continue
        const field = (library: HttpEntry['library'], clients: ClientName[] = ['ioredis']) =>
          clients.map((client): HttpEntry => ({ kind: 'http', framework, library, client, by }))
        const peer = field(PEERS[framework], peerClients)
        const turns = TURNS[framework]
        const results = await race(site, [field('no limit'), field('rl'), peer], 'micros', turns)
        peerClients = [results[2].entry.client ?? 'ioredis']
        yield compareAdded(label, ...results, 2)
      }
    }
  },
}
