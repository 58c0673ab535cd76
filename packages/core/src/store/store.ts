import type { Amendment, Ranked } from './amendment.js'
import type { Check } from './check.js'
import type { Decision } from './decision.js'
import type { Lifecycle } from './lifecycle.js'
import type { Outcome } from './outcome.js'
import type { Rule } from './rule.js'

/** Sees a decision before its caller does. A call costs far less than one more promise would. */
export type Observer = (check: Check, decision: Decision) => void

export type ListName = 'bans' | 'overrides' | 'refusals'

export const MINUTE_MS = 60_000
/** Refusals are counted by the minute, and a minute's counts are kept for this long. */
export const REFUSALS_KEPT_MS = 62 * MINUTE_MS

export interface Diagnosis {
  /** The time of one script call. */
  roundTripMs: number
  /** Redis's `maxmemory-policy`, if it tells a script. */
  evictionPolicy: string | undefined
  /** The store is a `memoryStore`, which no other process shares. */
  inMemory: boolean
}

/**
 * Where usage is counted. Make one with `memoryStore` or a client's package, such as `ioredisStore`.
 * Only `close` is for applications. The rest is how a limiter uses it.
 */
export interface Store {
  /**
   * Sends what is queued, returns the slots and units that this process holds, and stops all
   * timers. The client stays open. Later calls reject with `STORE_CLOSED`.
   */
  close(): Promise<void>
  readonly lifecycle: Lifecycle
  /** Milliseconds on a local clock that runs at the pace of the store's. */
  now(): number

  /** A failing Redis gives a degraded decision, not a rejection. So it is for `decideAll`. */
  decide(check: Check, observe?: Observer): Promise<Decision>
  /**
   * A store that can answer at once may have this. It is `decide` for a `consume` of one unit, under
   * a rule with no calendar, and spares the commonest call the making of a check.
   */
  consumeOne?(rule: Rule, key: string, observe: Observer): Decision
  /** Charges nothing if any check is refused, shadow ones aside. */
  decideAll(checks: readonly Check[]): Promise<Decision[]>
  /**
   * Resolves to false if there was nothing to renew, no ban to lift, or a shared receipt was spent.
   * If Redis fails, the amendment of a charge is dropped, and that of a key rejects, as do the
   * three methods below.
   */
  amend(amendment: Amendment): Promise<boolean>
  /** Not named `inspect`, which test runners call when they print an object. */
  outcomeOf(check: Check): Promise<Outcome>
  /**
   * Gives parts of a list, each with up to `count` of its highest scores. The parts of `refusals`
   * are the minutes within `overMs`.
   */
  list(rule: Rule, name: ListName, count: number, overMs: number): Promise<Ranked[]>
  diagnose(rule: Rule): Promise<Diagnosis>
}

export function isStore(value: unknown): value is Store {
  return typeof (value as Partial<Store> | undefined)?.decideAll === 'function'
}

/** The numbers of the minutes that the last `overMs` touches. */
export function minutesWithin(now: number, overMs: number): number[] {
  const first = Math.floor((now - overMs) / MINUTE_MS)
  const length = Math.floor(now / MINUTE_MS) - first + 1
  return Array.from({ length }, (_, index) => first + index)
}
