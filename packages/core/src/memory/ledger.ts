import { catalog } from '../algorithms/catalog.js'
import { drainOf, withMark } from '../algorithms/low-water.js'
import { MAX_USED, type Meter, type Reading, type Receipt } from '../algorithms/meter.js'
import { createDecision, type Decision, isRefusal } from '../store/decision.js'
import type { Rule } from '../store/rule.js'
import { banMsOf, type Check, chargeOf, roomFor, uncharged } from '../store/store.js'
import { Keyspace } from './keyspace.js'

/** Usage and bans in this process's memory: the twin of redis/batch.lua. */
export class Ledger {
  /** A ban is a slot with no meter, which ends when it expires. */
  private readonly keyspace: Keyspace<Meter | undefined>
  private readonly marks = new WeakMap<Meter, Receipt[]>()
  private charges = 0

  constructor(maxKeys: number) {
    this.keyspace = new Keyspace(maxKeys)
  }

  decide(check: Check, now: number): Decision {
    const { rule, key } = check
    let bannedMs = rule.banForMs > 0 ? this.bannedMs(rule, key, now) : 0
    const charge = bannedMs === 0 ? chargeOf(check) : 0
    const { waitMs, used, resetAfterMs, turn } = this.measure(check, now, roomFor(check), charge)

    if (waitMs > 0 && bannedMs === 0 && banMsOf(check) > 0) {
      bannedMs = rule.banForMs
      this.ban(rule, key, bannedMs, now)
    }
    if (bannedMs > 0) {
      const retryAfterMs = Math.max(bannedMs, waitMs)
      return createDecision(check, 'banned', 0, retryAfterMs, Math.max(bannedMs, resetAfterMs))
    }
    const remaining = Math.max(0, rule.maxCost - used)
    const refusal = waitMs > 0 ? 'limit' : undefined
    return createDecision(check, refusal, remaining, waitMs, resetAfterMs, turn)
  }

  settle(check: Check, change: number, now: number): void {
    if (change < 0) this.credit(check, -change, now)
    else this.debit(uncharged(check, 'peek'), change, now)
  }

  ban(rule: Rule, key: string, durationMs: number, now: number): void {
    const slot = this.keyspace.use(rule.banScope, key)
    if (slot) this.keyspace.setExpiry(slot, Math.max(slot.expiresAt, now + durationMs))
    else this.keyspace.add(rule.banScope, key, undefined, now + durationMs, now)
  }

  reset(rule: Rule, key: string): void {
    this.keyspace.drop(this.keyspace.use(rule.scope, key))
    this.keyspace.drop(this.keyspace.use(rule.banScope, key))
  }

  private credit(check: Check, amount: number, now: number): void {
    const { policy, scope } = check.rule
    const slot = this.keyspace.use(scope, check.key)
    // After a reset the key has another meter, which owes this check nothing.
    if (!slot?.value || slot.value !== check.charged) return
    const meter = slot.value
    const marks = this.marks.get(meter) ?? []
    const charge = drainOf(marks, check)
    if (charge.resetAt <= now) return

    const relief = meter.credit(policy, now, amount, charge)
    if (relief) this.marks.set(meter, withMark(marks, check.place, relief, this.charges, now))
    this.keyspace.setExpiry(slot, now + meter.check(policy, now, Infinity, 0).resetAfterMs)
  }

  private debit(check: Check, amount: number, now: number): void {
    const { used } = this.measure(check, now, Infinity, 0)
    this.measure(check, now, Infinity, Math.min(amount, MAX_USED - used))
  }

  private bannedMs(rule: Rule, key: string, now: number): number {
    return Math.max(0, (this.keyspace.use(rule.banScope, key)?.expiresAt ?? now) - now)
  }

  /** Runs the key's meter. A charge stores the meter, and makes `check` its receipt. */
  private measure(check: Check, now: number, room: number, cost: number): Reading {
    const { policy, scope } = check.rule
    const slot = this.keyspace.use(scope, check.key)
    const meter = slot?.value ?? new catalog[policy.algorithm].Meter()
    const reading = meter.check(policy, now, room, cost)
    if (reading.turn === 0) return reading

    check.charged = meter
    check.resetAt = now + reading.resetAfterMs
    check.turn = reading.turn
    check.place = ++this.charges
    if (slot) this.keyspace.setExpiry(slot, check.resetAt)
    else this.keyspace.add(scope, check.key, meter, check.resetAt, now)
    return reading
  }
}

/** Decides a group where nothing can come between two checks: peeks at all, then charges or not. */
export function allOrNothing(
  checks: readonly Check[],
  decide: (check: Check) => Decision,
): Decision[] {
  const passes = !checks.some((check) => isRefusal(decide(uncharged(check, 'peek'))))
  return checks.map((check) => decide(passes ? check : uncharged(check, 'trial')))
}
