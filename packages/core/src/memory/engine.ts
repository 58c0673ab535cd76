import { MAX_USED, type Reading } from '../algorithms/definition.js'
import type { Policy } from '../algorithms/policy.js'
import { type Entry, Keyspace, type Stored } from '../collections/keyspace.js'
import type { Amendment, ChargeAmendment, KeyAmendment } from '../store/amendment.js'
import {
  type Check,
  canNeverFit,
  chargeAsked,
  createCheck,
  roomFor,
  startsBan,
  underOverride,
  withoutCharging,
} from '../store/check.js'
import { type Decision, isRefusal } from '../store/decision.js'
import { createAdmission } from '../store/issued-decision.js'
import { createOutcome, decisionFor, type Outcome } from '../store/outcome.js'
import { lapsesAtOf, type Origin, type Receipt, resetAtOf } from '../store/receipt.js'
import type { Rule } from '../store/rule.js'
import type { Observer } from '../store/store.js'
import { Records } from './records.js'
import { type Mark, soonestEnd, withMark } from './refund-marks.js'
import { UnitReceipt } from './unit-receipt.js'

/** Decides checks and applies amendments in this process's memory, as redis/lua does in Redis. */
export class MemoryEngine {
  readonly records: Records
  /** Above any number that names a Redis prefix. */
  readonly issuer = 2 ** 32 + Math.floor(Math.random() * 2 ** 48)
  private readonly keyspace: Keyspace
  private origin: Origin = { issuer: this.issuer, now: NaN, micros: 0 }
  private lastPlace = 0
  private readonly marks = new WeakMap<Entry, readonly Mark[]>()

  constructor(maxKeys: number) {
    this.keyspace = new Keyspace(maxKeys)
    this.records = new Records(this.keyspace)
  }

  decide(asked: Check, now: number): Outcome {
    const { records } = this
    if (!records.hasBansOrOverrides) return this.take(asked, now, undefined, undefined)

    const { rule, key, mode } = asked
    const override = records.override(rule, key, now)
    const check = override ? underOverride(asked, override) : asked
    const endsAt = mode === 'charge' ? undefined : records.banEnd(rule, key, now)
    return this.take(check, now, endsAt ? { endsAt, isNew: false } : undefined, override)
  }

  /**
   * The short way for the commonest check: one unit, for a key that is known and can have no ban or
   * override. In any other case it changes nothing, and leaves the check to `decide`.
   */
  admitOne(rule: Rule, key: string, now: number, observe: Observer): Decision | undefined {
    if (this.records.hasBansOrOverrides || rule.maxCost < 1) return undefined
    const row = this.keyspace.use(rule.scopes.usage, key)
    if (row === undefined) return undefined
    const { algorithm, policy, maxCost } = rule
    const reading = algorithm.usage.take(row, policy, now, maxCost - 1, 1)
    if (!reading.fits) return this.refuseOne(rule, key, reading, now, observe)

    const resetAfterMs = Math.floor(algorithm.resetAfterMs(policy, reading, now))
    const delayMs = algorithm.delaysCallers
      ? (algorithm.delayMs?.(policy, reading, now, 1) ?? 0)
      : 0
    row.keepUntil(now + resetAfterMs)
    const used = Math.floor(reading.used)
    const receipt = new UnitReceipt(
      rule,
      key,
      this.originAt(now),
      ++this.lastPlace,
      resetAfterMs,
      used,
      Math.floor(reading.detail),
    )
    return createAdmission(rule, receipt, maxCost - used, resetAfterMs, delayMs)
  }

  /** Returns what a store's `amend` resolves to. */
  amend(amendment: Amendment, now: number): boolean {
    return 'receipt' in amendment ? this.amendCharge(amendment, now) : this.amendKey(amendment, now)
  }

  private refuseOne(rule: Rule, key: string, reading: Reading, now: number, observe: Observer) {
    const check = createCheck(rule, key, 'consume', 1)
    const ban = this.banFor(check, reading.used, now)
    const denial = decisionFor(
      createOutcome(check, reading, this.originAt(now), 0, 0, ban, undefined),
    )
    observe(check, denial)
    return denial
  }

  private take(
    check: Check,
    now: number,
    standingBan: Outcome['ban'],
    override: Outcome['override'],
  ): Outcome {
    const { rule, key, calendar } = check
    const { policy, algorithm } = rule
    const known = this.keyspace.use(rule.scopes.usage, key)
    const row = known ?? this.keyspace.draft()

    let cost = standingBan || canNeverFit(check) ? 0 : chargeAsked(check)
    if (cost > check.least || check.mode === 'charge') cost = partThatFits(check, cost, row, now)
    const reading = algorithm.usage.take(row, policy, now, roomFor(check), cost, calendar)
    const units = reading.fits ? cost : 0
    const ban = standingBan ?? (reading.fits ? undefined : this.banFor(check, reading.used, now))
    const place = ++this.lastPlace
    const outcome = createOutcome(check, reading, this.originAt(now), place, units, ban, override)
    if (units === 0) return outcome

    row.keepUntil(now + outcome.resetAfterMs)
    if (!known) this.keyspace.set(rule.scopes.usage, key, row.value, row.expiresAt, now, place)
    if (check.provisionalMs > 0) {
      this.records.addProvisional(rule, key, units, check.provisionalMs, now)
    }
    return outcome
  }

  private originAt(now: number): Origin {
    if (this.origin.now !== now) this.origin = { issuer: this.issuer, now, micros: 0 }
    return this.origin
  }

  /** Starts the ban for a refusal, unless provisional charges alone have caused it. */
  private banFor(check: Check, used: number, now: number): Outcome['ban'] {
    const { rule, key } = check
    if (!startsBan(check)) return undefined
    if (used - roomFor(check) <= this.records.provisionalUnits(rule, key, now)) return undefined
    return { endsAt: this.records.strike(rule, key, now), isNew: true }
  }

  private amendCharge(amendment: ChargeAmendment, now: number): boolean {
    const { receipt } = amendment
    const { rule, key } = receipt.check
    if (receipt.origin.issuer !== this.issuer) return false
    const sharedId = 'sharedId' in amendment ? amendment.sharedId : undefined
    if (sharedId && !this.records.claimReceipt(rule, sharedId, lapsesAtOf(receipt), now))
      return false

    const { usage } = rule.algorithm
    if (amendment.kind === 'conclude') {
      this.records.addProvisional(rule, key, -receipt.units, 0, now)
    } else if (amendment.kind === 'release') {
      const row = this.rowCharged(receipt)
      if (row) usage.release?.(row, receipt.sequence, amendment.kept)
    } else if (amendment.kind === 'renew') {
      const [row, expiresAt] = [this.rowCharged(receipt), now + amendment.durationMs]
      if (!row || !usage.renew?.(row, receipt.sequence, expiresAt)) return false
      row.keepUntil(expiresAt)
    } else {
      const { change, isTakeBack } = amendment
      // The time since the last change must not drain a bucket at a rate that has been overridden.
      const override = this.records.hasBansOrOverrides && this.records.override(rule, key, now)
      const check = override ? underOverride(receipt.check, override) : receipt.check
      if (change < 0) this.credit(receipt, -change, isTakeBack, check.rule.policy, now)
      if (change > 0) {
        const debit: Check = { ...check, mode: 'charge', cost: change, provisionalMs: 0 }
        this.take(debit, now, undefined, undefined)
      }
    }
    return true
  }

  private credit(
    receipt: Receipt,
    amount: number,
    isTakeBack: boolean,
    policyNow: Policy,
    now: number,
  ): void {
    const row = this.rowCharged(receipt)
    if (!row) return
    const { place, check } = receipt
    const marks = this.marks.get(row.owner) ?? []
    const charge = { resetAt: resetAtOf(receipt), sequence: receipt.sequence, place }
    const { resetAt, sequence } = soonestEnd(marks, charge)
    if (resetAt <= now) return

    const { policy, algorithm } = check.rule
    const { usage } = algorithm
    const credit = { amount, resetAt, sequence, isTakeBack, policyNow }
    const relief = usage.credit?.(row, policy, now, credit)
    if (relief) this.marks.set(row.owner, withMark(marks, place, relief, this.lastPlace, now))
    if (usage.take(row, policyNow, now, Infinity, 0).used === 0) this.keyspace.demote(row.owner)
  }

  /** A usage's version is the place of its first charge. A reset has voided any earlier receipt. */
  private rowCharged({ check, place }: Receipt): Stored | undefined {
    const row = this.keyspace.use(check.rule.scopes.usage, check.key)
    return row && row.owner.version <= place ? row : undefined
  }

  private amendKey(amendment: KeyAmendment, now: number): boolean {
    const { records } = this
    const { rule, key } = amendment.check
    if (amendment.kind === 'ban') {
      records.ban(rule, key, now + amendment.durationMs, now)
    } else if (amendment.kind === 'countRefusals') {
      records.countRefusals(rule, amendment.counts, now)
    } else if (amendment.kind === 'override') {
      const { limit, burst, durationMs } = amendment
      records.setOverride(rule, key, { limit, burst, endsAt: now + durationMs }, now)
    } else {
      const wasBanned = records.banEnd(rule, key, now) !== undefined
      records.unban(rule, key)
      if (amendment.kind === 'reset') this.keyspace.delete(rule.scopes.usage, key)
      return wasBanned
    }
    return true
  }
}

/** A partial grant takes what the policy has left, and a forced charge what can still be stored. */
function partThatFits(check: Check, cost: number, row: Stored, now: number): number {
  const { algorithm, policy } = check.rule
  const { used } = algorithm.usage.take(row, policy, now, Infinity, 0, check.calendar)
  const most = check.mode === 'charge' ? MAX_USED : check.rule.maxCost
  return Math.max(0, Math.min(cost, most - used))
}

/** Decides a group where nothing can come between two checks: peeks at all, then charges or not. */
export function allOrNothing(
  checks: readonly Check[],
  decide: (check: Check) => Decision,
): Decision[] {
  const passes = !checks.some((check) => isRefusal(decide(withoutCharging(check, false))))
  return checks.map((check) => decide(passes ? check : withoutCharging(check, true)))
}
