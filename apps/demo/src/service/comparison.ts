import type Router from '@koa/router'
import {
  createLimiter,
  fixedWindow,
  leakyBucket,
  type Store,
  slidingLog,
  slidingWindow,
  tokenBucket,
} from '@rl/core'
import type { Comparison } from '../protocol.js'

const algorithms = [fixedWindow, slidingLog, slidingWindow, tokenBucket, leakyBucket]

/** Puts each request to all five algorithms. A new `run` is a new key, with a whole allowance. */
export function addComparison(router: Router, store: Store): void {
  const limiters = algorithms
    .map((algorithm) => algorithm({ limit: 10, window: '4s' }))
    .map((policy) => createLimiter({ store, name: policy.algorithm, policy }))

  router.post('/compare/:run', async (ctx) => {
    const askedAt = Date.now()
    // Held requests would use up the browser's six connections and delay the traffic behind them,
    // so the leaky bucket only names each request's turn.
    const decisions = await Promise.all(
      limiters.map((limiter) => limiter.consume(`run:${ctx.params.run}`, { hold: false })),
    )
    const byName = Object.fromEntries(decisions.map((decision) => [decision.name, decision]))
    ctx.body = { askedAt, answeredAt: Date.now(), decisions: byName } as Comparison
  })
}
