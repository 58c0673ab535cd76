import { checkFunction, type Decision } from '@rl/core'
import { createFetchGate, type FetchSettle, isResponse } from '@rl/core/fetch'
import {
  CLIENT_CLOSED_REQUEST,
  type GateOptions,
  type Limits,
  PROBLEM_JSON,
  type Problem,
  splitOptions,
} from '@rl/core/http'
import type { Context, Env, MiddlewareHandler, Next } from 'hono'
import type { GetConnInfo } from 'hono/conninfo'
import type { StatusCode } from 'hono/utils/http-status'
import { sourceOf } from './source.js'

declare module 'hono' {
  interface ContextVariableMap {
    /** The decision of every limit that this request has met, in order. */
    rateLimit: readonly Decision[] | undefined
  }
}

/** The options of {@link rateLimit}. Its functions receive `c`, and `onLimited` may return a response. */
export type RateLimitOptions<E extends Env = Env> = GateOptions<Context<E>> & {
  /** Your runtime's helper, such as the one in `@hono/node-server/conninfo` or `@hono/bun`. */
  getConnInfo?: GetConnInfo
}

/**
 * Hono middleware that limits requests, by client address unless `key` says otherwise. A request
 * carries no address, so give `getConnInfo`, `trustProxy` or `addressHeader`.
 *
 * @example
 * const policy = tokenBucket({ limit: 100, window: '1m' })
 * app.use(rateLimit({ limiter: createLimiter({ store, name: 'api', policy }), getConnInfo }))
 */
export function rateLimit<E extends Env = Env>(options: RateLimitOptions<E>): MiddlewareHandler<E> {
  const { shared, limits } = splitOptions(options, ['getConnInfo'])
  const { getConnInfo, onLimited } = options
  checkFunction('getConnInfo', getConnInfo)
  const gate = createFetchGate<Context<E>>(
    { ...shared, ...(limits as Limits<Context<E>>) },
    sourceOf(getConnInfo),
  )

  async function refuse(c: Context, denial: Decision, problem: Problem) {
    // Once `c.res` exists, Hono copies its headers to whichever response takes its place.
    void c.res
    c.status(problem.status as StatusCode)
    const own = await onLimited?.(c, denial)
    if (isResponse(own)) return own
    if (c.finalized) return c.res
    // `onLimited` may have called `c.status`, and only a response shows what it set.
    const { status } = c.newResponse(null)
    const body = JSON.stringify({ ...problem, status })
    return c.newResponse(body, status as StatusCode, { 'Content-Type': PROBLEM_JSON })
  }

  return async function rateLimit(c: Context, next) {
    const verdict = await gate.check(c)
    c.set('rateLimit', verdict.allDecisions)
    if (verdict.action === 'drop') return new Response(null, { status: CLIENT_CLOSED_REQUEST })
    const headers = gate.headers(c)
    for (const name in headers) c.header(name, headers[name])
    if (verdict.action === 'refuse') return refuse(c, verdict.denial, verdict.problem)

    await (verdict.settle ? runAndSettle(c, next, verdict.settle) : next())
    // A response that the handler made without `c`, as `fetch` does, has none of those headers.
    for (const name in headers) {
      if (!c.res.headers.has(name) && c.res.status >= 200) c.header(name, headers[name])
    }
    return undefined
  }
}

async function runAndSettle(c: Context, next: Next, settle: FetchSettle): Promise<void> {
  try {
    await next()
  } catch (error) {
    await settle({ response: undefined, threw: true })
    throw error
  }
  // Hono turns a thrown Error into a response before `next` returns, and keeps it in `c.error`.
  const response = await settle({ response: c.res, threw: c.error !== undefined })
  if (response !== c.res) c.res = response
}
