import { consumeAll, type Decision, type GroupDecision } from '@rl/core'
import { type Awaitable, andThen, mapAll } from '../operation/awaitable.js'
import type { CallerIdentity } from './key.js'
import type { Limit } from './limit.js'

/** The answer to a field's one limit, or to its several. */
export type FieldDecision = Decision | GroupDecision

/**
 * Charges one execution of a field. It hands the pending decision to `next` as soon as the keys are
 * known, which for most keys is at once.
 */
export type ChargeField = (
  parent: unknown,
  args: Record<string, unknown>,
  caller: CallerIdentity,
  next: (pending: Promise<FieldDecision>) => unknown,
) => Awaitable<unknown>

export function fieldCharger(limits: readonly Limit[]): ChargeField {
  return limits.length === 1 ? chargeOne(limits[0] as Limit) : chargeAll(limits)
}

/** One decision for each of the field's limits, in their order. */
export function decisionsOf(answer: FieldDecision): readonly Decision[] {
  return 'decisions' in answer ? answer.decisions : [answer]
}

function chargeOne({ limiter, keyOf, costOf }: Limit): ChargeField {
  return (parent, args, caller, next) =>
    andThen(keyOf(parent, args, caller), (key) => {
      const cost = costOf(args)
      return next(limiter.consume(key, cost === 1 ? undefined : { cost }))
    })
}

function chargeAll(limits: readonly Limit[]): ChargeField {
  return (parent, args, caller, next) => {
    // A cost may throw, which must not happen while another limit's key is awaited.
    const priced = limits.map((limit) => ({ limit, cost: limit.costOf(args) }))
    const entries = mapAll(priced, ({ limit: { limiter, keyOf }, cost }) =>
      andThen(keyOf(parent, args, caller), (key) => ({ limiter, key, cost })),
    )
    return andThen(entries, (known) => next(consumeAll(known)))
  }
}
