import { once } from 'node:events'
import { Agent, createServer, request } from 'node:http'
import { text } from 'node:stream/consumers'
import { createLimiter, fixedWindow, memoryStore } from '@rl/core'
import Koa from 'koa'
import { parseList } from 'structured-headers'
import { onTestFinished } from 'vitest'

/** Serves on loopback until the test ends. The function it gives sends one request. */
export async function listen(listener, address = { host: '127.0.0.1', port: 0 }) {
  const server = createServer({ maxHeaderSize: 1 << 20 }, listener).listen(address)
  await once(server, 'listening')
  const agent = new Agent({ keepAlive: true })
  onTestFinished(() => {
    agent.destroy()
    server.close().closeAllConnections()
  })
  const target = address.path
    ? { socketPath: address.path }
    : { host: '127.0.0.1', port: server.address().port }

  async function send(path = '/', { body, ...options } = {}) {
    const [response] = await once(
      request({ ...target, agent, path, ...options }).end(body),
      'response',
    )
    return { status: response.statusCode, headers: response.headers, body: await text(response) }
  }
  return Object.assign(send, { server, port: target.port })
}

/** Serves the middlewares, then a handler that answers `?status=` or 200. Errors are collected. */
export async function serve(middlewares, settings = {}, Application = Koa) {
  const app = new Application(settings)
  const errors = []
  app.on('error', (error) => errors.push(error))
  for (const middleware of [middlewares].flat()) app.use(middleware)
  app.use((ctx) => {
    ctx.status = Number(ctx.query.status ?? 200)
    ctx.body = 'ok'
  })
  return Object.assign(await listen(app.callback()), { errors })
}

/** Limiters on one memory store, whose time stands still until `clock.time` is changed. */
export function drivenLimiters() {
  const clock = { time: 0 }
  const store = memoryStore({ now: () => clock.time })
  const limiter = (limit, options = {}) =>
    createLimiter({ store, name: 'api', policy: fixedWindow({ limit, window: '1m' }), ...options })
  return { clock, store, limiter }
}

/** Sends a request for each item, one after another, and gives the statuses. */
export async function statuses(items, send) {
  const found = []
  for (const item of items) found.push((await send(item)).status)
  return found
}

export const times = (count, item = '/') => Array(count).fill(item)

export const from = (forwardedFor) => ({ headers: { 'x-forwarded-for': forwardedFor } })

/** A structured list as `[name, parameters]` pairs, read by an independent parser. */
export function items(field) {
  return parseList(field).map(([name, parameters]) => [name, Object.fromEntries(parameters)])
}
