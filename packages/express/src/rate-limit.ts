import type { Decision } from '@rl/core'
import {
  CLIENT_CLOSED_REQUEST,
  createGate,
  expressForwarding,
  type GateOptions,
  PROBLEM_JSON,
  type Verdict,
} from '@rl/core/http'
import type { NextFunction, Request, RequestHandler, Response } from 'express'

declare global {
  namespace Express {
    interface Request {
      /** The decision of every limit that this request has met, in order. */
      rateLimit?: readonly Decision[]
    }
  }
}

/** The options of {@link rateLimit}. Its functions receive `req`, and `onLimited` also `res`. */
export type RateLimitOptions = GateOptions<Request, [res: Response]>

/**
 * Express middleware that limits requests, by client address unless `key` says otherwise.
 *
 * @example
 * const policy = tokenBucket({ limit: 100, window: '1m' })
 * app.use(rateLimit({ limiter: createLimiter({ store, name: 'api', policy }) }))
 */
export function rateLimit(options: RateLimitOptions): RequestHandler {
  const gate = createGate<Request>(options, expressForwarding)
  const { onLimited } = options

  async function refuse(req: Request, res: Response, verdict: Verdict & { action: 'refuse' }) {
    if (res.headersSent) return void res.end()
    res.status(verdict.problem.status)
    await onLimited?.(req, verdict.denial, res)
    if (res.headersSent) return
    res.setHeader('Content-Type', PROBLEM_JSON)
    res.end(JSON.stringify({ ...verdict.problem, status: res.statusCode }))
  }

  return function rateLimit(req, res, next) {
    gate.check(req, req, res).then(
      (verdict) => {
        req.rateLimit = verdict.allDecisions
        if (verdict.action === 'pass') next()
        else if (verdict.action === 'drop') res.status(CLIENT_CLOSED_REQUEST).end()
        else refuse(req, res, verdict).catch((error) => fail(next, error))
      },
      (error) => fail(next, error),
    )
  }
}

/** Express takes `next(undefined)` and `next('route')` as a sign to carry on. */
function fail(next: NextFunction, error: unknown): void {
  next(error && typeof error === 'object' ? error : new Error(String(error)))
}
