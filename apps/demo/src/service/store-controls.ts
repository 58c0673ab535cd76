import type Router from '@koa/router'
import { createLimiter, fixedWindow, type Store } from '@rl/core'
import { askLauncher } from '../ipc.js'
import type { StoreStatus } from '../protocol.js'

/** The store's state, and the switch that freezes the demo's own Redis. */
export function addStoreControls(router: Router, store: Store): void {
  const policy = fixedWindow({ limit: 1, window: '1s' })
  const probe = createLimiter({ store, name: 'probe', policy })

  router.get('/store', async (ctx) => {
    const { degraded } = await probe.peek('probe')
    ctx.body = { ...(await askLauncher('facts')), degraded } satisfies StoreStatus
  })

  router.put('/store', async (ctx) => {
    const { frozen } = ctx.request.body as Record<string, unknown>
    if (typeof frozen !== 'boolean')
      return ctx.throw(400, 'Send {"frozen": true} or false, as JSON.')
    const isOurs = await askLauncher('setFrozen', frozen)
    if (!isOurs) ctx.throw(409, 'The demo freezes only a Redis that it started.')
    ctx.status = 204
  })
}
