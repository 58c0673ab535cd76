import type { Calendar } from '../algorithms/policy.js'
import { type Override, overriddenRule, type Rule } from './rule.js'

/**
 * | Mode      | Charges | May be refused | A refusal starts a ban |
 * |-----------|---------|----------------|------------------------|
 * | `consume` | yes     | yes            | yes                    |
 * | `wait`    | yes     | yes            | no                     |
 * | `charge`  | yes     | no             |                        |
 * | `trial`   | no      | yes            | yes                    |
 * | `peek`    | no      | yes            | no                     |
 */
export type Mode = 'consume' | 'wait' | 'charge' | 'trial' | 'peek'

/** One validated question to a store. */
export interface Check {
  readonly rule: Rule
  readonly key: string
  readonly mode: Mode
  /** The most that it charges. */
  readonly cost: number
  /** The units that must be free for it to pass. With fewer than `cost` free, it takes them all. */
  readonly least: number
  /** `least`, plus the costs of the earlier checks in its group that share its count. */
  readonly need: number
  /** Its policy's calendar. It is no part of the rule, so that a million anchors share one rule. */
  readonly calendar: Calendar | undefined
  /**
   * Above 0 if the charge may yet be taken back. Until it is concluded, or for this long, a refusal
   * that it causes starts no ban.
   */
  readonly provisionalMs: number
}

export function createCheck(
  rule: Rule,
  key: string,
  mode: Mode,
  cost: number,
  least = cost,
  calendar: Calendar | undefined = undefined,
): Check {
  return { rule, key, mode, cost, least, need: least, calendar, provisionalMs: 0 }
}

/** The same question, asked without charging. It must leave room for its group's earlier checks. */
export function withoutCharging(check: Check, mayStartBan: boolean): Check {
  const mode = mayStartBan && startsBan(check) ? 'trial' : 'peek'
  return createCheck(check.rule, check.key, mode, check.need, check.need, check.calendar)
}

export function underOverride(check: Check, override: Override): Check {
  const { key, mode, cost, least, need, calendar, provisionalMs } = check
  const rule = overriddenRule(check.rule, override)
  return { rule, key, mode, cost, least, need, calendar, provisionalMs }
}

/** Only a limiter with bans has to know that a charge is provisional. */
export function asProvisional(check: Check, provisionalMs: number): Check {
  return check.rule.banLengthsMs.length > 0 ? { ...check, provisionalMs } : check
}

export function canNeverFit({ rule, need, mode }: Check): boolean {
  return need > rule.maxCost && mode !== 'charge'
}

/** The most that may be in use for it to pass. What can never fit has no wait to be worked out. */
export function roomFor(check: Check): number {
  return check.mode === 'charge' || canNeverFit(check) ? Infinity : check.rule.maxCost - check.least
}

/** What it asks to be charged. */
export function chargeAsked({ mode, cost }: Check): number {
  return mode === 'trial' || mode === 'peek' ? 0 : cost
}

export function startsBan({ mode, rule }: Check): boolean {
  return rule.banLengthsMs.length > 0 && (mode === 'consume' || mode === 'trial')
}

/** Names the count that it reads. Checks with the same name share their usage. */
export function countOf({ rule, key }: Check): string {
  return rule.scopes.usage + key
}
