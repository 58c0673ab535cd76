import type { Key } from '@rl/core'
import { fetchClientKeyOf } from '@rl/core/fetch'
import { type AddressOptions, keyByHeader } from '@rl/core/http'
import type { Context } from 'hono'
import type { GetConnInfo } from 'hono/conninfo'
import { sourceOf } from './source.js'

const source = sourceOf(undefined)

/**
 * Keys a request by a header, such as an API key. Only a hash of the value is stored. A request
 * without the header is limited by its address.
 *
 * @example
 * app.use(rateLimit({ limiter, key: byHeader('x-api-key'), getConnInfo }))
 */
export function byHeader(name: string): (c: Context) => Key | undefined {
  return keyByHeader(name, (c, field) => c.req.header(field))
}

/**
 * The key of the client's address. Without `options`, it follows the latest `rateLimit` on this
 * request that had a way to the address.
 *
 * @example
 * await limiter.reset(clientKey(c))
 */
export function clientKey(
  c: Context,
  options?: AddressOptions & { getConnInfo?: GetConnInfo },
): Key {
  if (!options) return fetchClientKeyOf(c, source)
  const { getConnInfo, ...address } = options
  return fetchClientKeyOf(c, sourceOf(getConnInfo), address)
}
