import { types } from 'node:util'
import { rateLimitHeaders } from '@rl/core/http'
import type { ExtendableContext } from 'koa'

/**
 * Koa's error response keeps only `error.headers`. Adding ours in `ctx.onerror`, rather than around
 * `next()`, also covers an outer middleware that throws on the way back.
 */
export function keepHeadersOnError(ctx: ExtendableContext): void {
  const { onerror } = ctx
  ctx.onerror = (error: Error & { headers?: object }) => {
    if (!error || !(error instanceof Error || types.isNativeError(error))) {
      return onerror.call(ctx, error)
    }
    const own = error.headers
    Reflect.set(error, 'headers', { ...rateLimitHeaders(ctx.res), ...own })
    try {
      return onerror.call(ctx, error)
    } finally {
      // One error object may be thrown to many clients, who must not see each other's figures.
      Reflect.set(error, 'headers', own)
    }
  }
}
