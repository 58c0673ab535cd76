import { listen } from '@rl/testing/http'
import Koa from 'koa'

export { drivenLimiters, from, items, listen, statuses, times } from '@rl/testing/http'

/** Serves the middlewares, then a handler that answers `?status=` or 200. Errors are collected. */
export async function serve(middlewares, settings = {}) {
  const app = new Koa(settings)
  const errors = []
  app.on('error', (error) => errors.push(error))
  for (const middleware of [middlewares].flat()) app.use(middleware)
  app.use((ctx) => {
    ctx.status = Number(ctx.query.status ?? 200)
    ctx.body = 'ok'
  })
  return Object.assign(await listen(app.callback()), { errors })
}
