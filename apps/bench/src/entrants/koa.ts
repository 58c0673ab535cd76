import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import type { AddressInfo } from 'node:net'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { createLimiter, slidingWindow } from '@rl/core'
import { byHeader, rateLimit } from '@rl/koa'
import Koa from 'koa'
import { type ClientName, openIoredis, type Target } from './clients.js'
import { openStore } from './ours.js'
import type { Runner } from './runner.js'
import { DAY_MS } from './work.js'

export interface KoaEntry {
  kind: 'koa'
  library: 'rl' | 'koa-ratelimit' | 'no limit'
  client: ClientName
  by: 'proxy' | 'header'
}

/** It ships no types. */
const koaRatelimit: (options: object) => Koa.Middleware = createRequire(import.meta.url)(
  'koa-ratelimit',
)
const requests = fileURLToPath(new URL('../../requests.lua', import.meta.url))
const limit = 1e9

/** A Koa server under wrk, whose requests come from 10,000 addresses with an API key each. */
export async function koaRunner(entry: KoaEntry, target: Target, name: string): Promise<Runner> {
  const { library, client, by } = entry
  const app = new Koa({ proxy: by === 'proxy', maxIpsCount: 1 })
  if (library === 'rl') {
    const store = await openStore(client, target)
    const policy = slidingWindow({ limit, window: `${DAY_MS}ms` })
    // A degraded decision is then a 503, which fails the run.
    const limiter = createLimiter({ store, name, policy, whenUnavailable: 'deny' })
    app.use(rateLimit(by === 'header' ? { limiter, key: byHeader('x-api-key') } : { limiter }))
  } else if (library === 'koa-ratelimit') {
    const id = (ctx: Koa.Context) => (by === 'header' ? ctx.get('x-api-key') : ctx.ip)
    const db = await openIoredis(client, target)
    app.use(koaRatelimit({ db, id, namespace: name, max: limit, duration: DAY_MS }))
  }
  app.use((ctx) => {
    ctx.body = 'ok'
  })
  app.silent = true
  const server = app.listen(0, '127.0.0.1')
  await once(server, 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`

  return {
    // wrk runs for whole seconds.
    async run() {
      const { stdout } = await promisify(execFile)('wrk', [
        '-t1',
        '-c256',
        '-d1s',
        '-s',
        requests,
        url,
      ])
      const [count = 0, micros = 0, failed] = (stdout.trim().split('\n').at(-1) ?? '')
        .split(' ')
        .map(Number)
      if (failed !== 0) throw new Error(`Requests failed:\n${stdout}`)
      return { count, micros: micros / count }
    },
  }
}
