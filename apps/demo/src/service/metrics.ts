import { subscribe } from 'node:diagnostics_channel'
import type Router from '@koa/router'
import type { DecisionEvent, StoreEvent } from '@rl/core'
import { AggregatorRegistry, Counter } from 'prom-client'
import { askLauncher } from '../ipc.js'

/** Prometheus counters, fed by rl's diagnostics channels and summed over the workers. */
export function addMetrics(router: Router): void {
  const decisions = new Counter({
    name: 'rl_decisions_total',
    help: 'Decisions, by limiter and outcome.',
    labelNames: ['limiter', 'outcome', 'degraded'],
  })
  subscribe('rl:decision', (message) => {
    const { operation, decision } = message as DecisionEvent
    if (operation === 'peek') return
    const { name, reason = 'allowed', degraded } = decision
    decisions.inc({ limiter: name, outcome: reason, degraded: String(degraded) })
  })

  const events = new Counter({
    name: 'rl_store_events_total',
    help: 'Times that a worker saw Redis go down, come up or fail.',
    labelNames: ['event'],
  })
  subscribe('rl:store', (message) => events.inc({ event: (message as StoreEvent).event }))

  // Making one is what sets a worker to hand its counters to the launcher.
  const { contentType } = new AggregatorRegistry()
  router.get('/metrics', async (ctx) => {
    ctx.set('Content-Type', contentType)
    ctx.body = await askLauncher('metrics')
  })
}
