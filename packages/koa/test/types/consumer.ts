import Router from '@koa/router'
import type { Decision, Limiter } from '@rl/core'
import { byHeader, clientKey, type RateLimitState, rateLimit } from '@rl/koa'
import Koa from 'koa'
import { expectTypeOf } from 'vitest'

declare const limiter: Limiter
type Decisions = readonly Decision[] | undefined

new Koa().use(rateLimit({ limiter, key: clientKey })).use((ctx) => {
  expectTypeOf(ctx.state.rateLimit).toEqualTypeOf<Decisions>()
})

new Router().get('/', rateLimit({ limiter, key: byHeader('x-api-key') }), (ctx) => {
  expectTypeOf(ctx.state.rateLimit).toEqualTypeOf<Decisions>()
})

interface State extends RateLimitState {
  user: { id: number }
}

new Koa<State>().use(rateLimit<State>({ limiter, key: async (ctx) => ctx.state.user.id }))

// @ts-expect-error: an object is no key
rateLimit<State>({ limiter, key: (ctx) => ctx.state.user })
// @ts-expect-error: a limit is either inline or in the list
rateLimit({ limiter, limits: [{ limiter }] })
// @ts-expect-error: a limiter is required
rateLimit({ cost: 2 })
