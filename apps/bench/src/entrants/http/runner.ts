import { createLimiter, fixedWindow, slidingWindow } from '@rl/core'
import type { Redis } from 'ioredis'
import { type ClientName, openIoredis, type Target } from '../clients.js'
import { openStore } from '../ours.js'
import type { Runner } from '../runner.js'
import { DAY_MS } from '../work.js'
import { type Framework, type FrameworkName, LIMIT, type PEERS } from './framework.js'
import { underWrk } from './wrk.js'

export interface HttpEntry {
  kind: 'http'
  framework: FrameworkName
  library: 'rl' | 'no limit' | (typeof PEERS)[FrameworkName]
  client: ClientName
  by: 'address' | 'header'
  /** An app with no limit holds its requests until the end of the turn, and answers them together. */
  answersTogether?: boolean
}

/** A framework's server under wrk, with rl, with its usual limiter, or with none. */
export async function httpRunner(entry: HttpEntry, target: Target, name: string): Promise<Runner> {
  const { library, client } = entry
  const framework: Framework = await import(`./${entry.framework.toLowerCase()}.js`)
  const isByHeader = entry.by === 'header'
  if (library === 'no limit') {
    const app = await framework.createApp({ isByHeader })
    return underWrk(entry.answersTogether ? (req, res) => setImmediate(app, req, res) : app, false)
  }
  if (library !== 'rl') {
    const redis = (await openIoredis(client, target)) as Redis
    return underWrk(await framework.createApp({ isByHeader, peer: { redis, name } }), true)
  }
  const store = await openStore(client, target)
  // Each peer's own kind of window: koa-ratelimit's slides, and the others' are fixed.
  const policy = (entry.framework === 'Koa' ? slidingWindow : fixedWindow)({
    limit: LIMIT,
    window: `${DAY_MS}ms`,
  })
  // A degraded decision is then a 503, which fails the run.
  const limiter = createLimiter({ store, name, policy, whenUnavailable: 'deny' })
  return underWrk(await framework.createApp({ isByHeader, limiter }), true)
}
