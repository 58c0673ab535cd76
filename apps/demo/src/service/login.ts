import type Router from '@koa/router'
import { createLimiter, type Store, slidingLog } from '@rl/core'
import { rateLimit } from '@rl/koa'

/** Only failures count, and the attempt after the third bans the address. */
export function addLogin(router: Router, store: Store): void {
  const limiter = createLimiter({
    store,
    name: 'login',
    policy: slidingLog({ limit: 3, window: '20s' }),
    banFor: '30s',
  })

  router.post('/login', rateLimit({ limiter, count: 'failed' }), (ctx) => {
    const { user, password } = ctx.request.body as Record<string, unknown>
    const isValid = user === 'reader' && password === 'open sesame'
    ctx.status = isValid ? 200 : 401
    ctx.body = isValid ? { welcome: user } : { error: 'Wrong user or password.', user }
  })
}
