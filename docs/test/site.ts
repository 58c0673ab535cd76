import Koa from 'koa'
import { listen } from '../../packages/koa/test/app.js'
import { runSample } from './samples.js'

/** Runs a sample on a Koa app behind one proxy, and serves it. What the sample leaves gets a 200. */
export async function serveSample(page: string, file: string, { before = [], ...given }) {
  const app = new Koa({ proxy: true })
  for (const middleware of before) app.use(middleware)
  const exports = await runSample(page, file, { app, ...given })
  app.use((ctx) => {
    ctx.status = Number(ctx.query.status ?? 200)
  })
  return { ...exports, send: await listen(app.callback()) }
}
