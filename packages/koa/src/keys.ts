import type { Key } from '@rl/core'
import {
  type AddressOptions,
  type ClientKey,
  createClientKey,
  createHeaderKey,
  type Forwarding,
} from '@rl/core/http'
import type { ExtendableContext } from 'koa'

const CLIENT_KEY = Symbol('rl.clientKey')
const defaultClientKey = createClientKey()

type Context = ExtendableContext & { [CLIENT_KEY]?: ClientKey }

/**
 * Keys a request by a header, such as an API key. Only a hash of the value is stored. A request
 * without the header is limited by its address.
 *
 * @example
 * app.use(rateLimit({ limiter, key: byHeader('x-api-key') }))
 */
export function byHeader(name: string): (ctx: ExtendableContext) => Key | undefined {
  const headerKey = createHeaderKey(name)
  return (ctx) => headerKey(ctx.req)
}

/**
 * The key of the client's address. Unlike `ctx.ip`, the client cannot choose it. Without `options`
 * it follows the latest `rateLimit` on this request that set `trustProxy` or `ipv6Subnet`.
 *
 * @example
 * await limiter.reset(clientKey(ctx))
 */
export function clientKey(ctx: ExtendableContext, options?: AddressOptions): Key {
  const keyOf = options ? createClientKey(options) : (ctx as Context)[CLIENT_KEY]
  return (keyOf ?? defaultClientKey)(ctx.req, forwarding(ctx))
}

/** Makes `clientKey(ctx)` agree with a middleware that has address options of its own. */
export function useClientKey(ctx: Context, keyOf: ClientKey): void {
  ctx[CLIENT_KEY] = keyOf
}

/** Where Koa would trust the whole header, only the entry that the nearest proxy wrote is safe. */
export function forwarding({ app }: ExtendableContext): Forwarding {
  return { hops: app.proxy ? Math.max(app.maxIpsCount || 1, 1) : 0, header: app.proxyIpHeader }
}
