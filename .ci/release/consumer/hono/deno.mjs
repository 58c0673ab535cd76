import { getConnInfo } from '@hono/deno'
import { askThreeTimes } from './ask.mjs'

await askThreeTimes(
  getConnInfo,
  (address, fetch) => Deno.serve({ ...address, onListen() {} }, fetch).addr.port,
)
