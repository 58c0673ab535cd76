import { consumeAll, type Decision } from '@rl/core'
import { type Awaitable, andThen, mapAll } from '../operation/awaitable.js'
import type { Asker } from './key.js'
import type { Limit } from './limit.js'

/**
 * Charges one execution of a field, and hands the pending decision to `next`. A key that fails does
 * so before that, and can't take other executions down with it.
 */
export type Charge = (
  parent: unknown,
  args: Record<string, unknown>,
  asker: Asker,
  next: (check: Promise<Decision>) => unknown,
) => Awaitable<unknown>

export function charger(limits: readonly Limit[]): Charge {
  return limits.length === 1 ? chargeOne(limits[0] as Limit) : chargeAll(limits)
}

function chargeOne({ limiter, keyOf, costOf }: Limit): Charge {
  return (parent, args, asker, next) =>
    andThen(keyOf(parent, args, asker), (key) => {
      const cost = costOf(args)
      return next(limiter.consume(key, cost === 1 ? undefined : { cost }))
    })
}

function chargeAll(limits: readonly Limit[]): Charge {
  return (parent, args, asker, next) => {
    const entries = mapAll(limits, ({ limiter, keyOf, costOf }) =>
      andThen(keyOf(parent, args, asker), (key) => ({ limiter, key, cost: costOf(args) })),
    )
    return andThen(entries, (known) =>
      next(consumeAll(known).then(({ decisions }) => decisions.reduce(longerDenial))),
    )
  }
}

function longerDenial(a: Decision, b: Decision): Decision {
  if (a.allowed || b.allowed) return a.allowed ? b : a
  return (b.retryAfterMs ?? Infinity) > (a.retryAfterMs ?? Infinity) ? b : a
}
