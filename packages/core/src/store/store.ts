import type { Receipt } from '../algorithms/meter.js'
import type { Decision } from './decision.js'
import type { Rule } from './rule.js'

/**
 * | Mode      | Charges | Starts a ban |
 * |-----------|---------|--------------|
 * | `consume` | yes     | yes          |
 * | `wait`    | yes     | no           |
 * | `trial`   | no      | yes          |
 * | `peek`    | no      | no           |
 */
export type Mode = 'consume' | 'wait' | 'trial' | 'peek'

/** One validated question to a store. Once charged, it is also the receipt for that charge. */
export interface Check extends Receipt {
  readonly rule: Rule
  readonly key: string
  readonly mode: Mode
  readonly cost: number
  /** The cost, plus those of the earlier checks in its group that share its count. */
  readonly need: number
  /** The store's own mark of the count that was charged. Unset if there is nothing to settle. */
  charged: number | object | undefined
}

/** Where usage is counted. Make one with `memoryStore`, `ioredisStore` or `nodeRedisStore`. */
export interface Store {
  /** A failing Redis gives a degraded decision, not a rejection. So it is for the next two. */
  decide(check: Check): Promise<Decision>
  /** Charges nothing if any check is refused, shadow ones aside. */
  decideAll(checks: readonly Check[]): Promise<Decision[]>
  /** Charges `change` more than the check did, or gives it back if negative. */
  settle(check: Check, change: number): Promise<void>
  ban(rule: Rule, key: string, durationMs: number): Promise<void>
  reset(rule: Rule, key: string): Promise<void>
  /** Milliseconds on a local clock that runs at the pace of the store's. */
  now(): number
}

export function isStore(value: unknown): value is Store {
  return typeof (value as Partial<Store> | undefined)?.decideAll === 'function'
}

export function createCheck(rule: Rule, key: string, mode: Mode, cost: number, need = cost): Check {
  // NaN, because a field that starts as an integer and later holds a double makes V8 migrate objects.
  return { rule, key, mode, cost, need, charged: undefined, resetAt: NaN, turn: NaN, place: 0 }
}

/** The same question, asked without charging. It must leave room for its group's earlier checks. */
export function uncharged({ rule, key, need }: Check, mode: 'trial' | 'peek'): Check {
  return createCheck(rule, key, mode, need)
}

export function canNeverFit({ rule, need }: Check): boolean {
  return need > rule.maxCost
}

/** The most that may be in use for it to pass. What can never fit has no wait to be worked out. */
export function roomFor(check: Check): number {
  return canNeverFit(check) ? Infinity : check.rule.maxCost - check.cost
}

/** What it is charged if it passes. */
export function chargeOf(check: Check): number {
  return (check.mode === 'consume' || check.mode === 'wait') && !canNeverFit(check) ? check.cost : 0
}

/** The ban that it starts if it is refused; 0 for none. */
export function banMsOf({ mode, rule }: Check): number {
  return mode === 'consume' || mode === 'trial' ? rule.banForMs : 0
}

/** Corrects a check's charge, once. Returns nothing if there is nothing to correct. */
export function settleCheck(check: Check, actualCost: number): Promise<void> | undefined {
  if (check.charged === undefined) return undefined
  const receipt = { ...check }
  check.charged = undefined
  if (actualCost === check.cost) return undefined
  return check.rule.store.settle(receipt, actualCost - check.cost)
}
