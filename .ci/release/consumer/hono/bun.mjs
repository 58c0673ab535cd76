import { getConnInfo } from '@hono/bun'
import { askThreeTimes } from './ask.mjs'

await askThreeTimes(getConnInfo, (address, fetch) => Bun.serve({ ...address, fetch }).port)
