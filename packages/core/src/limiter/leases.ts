import type { Decision } from '../store/decision.js'
import { receiptOf, settlementOf } from '../store/issued-decision.js'
import type { Receipt } from '../store/receipt.js'
import type { Store } from '../store/store.js'
import { Alarm } from '../timers/alarm.js'

/** A lease is renewed this often in its length, so it survives one failed renewal with time to spare. */
const RENEWALS_PER_LEASE = 3

/** The slots that have one length of lease. */
interface Cohort {
  /** For each slot, when it was taken. */
  readonly held: Map<Decision, number>
  readonly alarm: Alarm
  isRenewing: boolean
}

/**
 * Renews the leases of the slots that this process holds, without holding the process open. All of
 * a cohort's renewals are made in one turn, so they share batches.
 */
export class Leases {
  private readonly cohorts = new Map<number, Cohort>()

  constructor(private readonly store: Store) {}

  keep(decision: Decision): void {
    const leaseMs = receiptOf(decision)?.check.rule.policy.windowMs
    if (leaseMs === undefined) return
    const cohort = this.cohorts.get(leaseMs) ?? this.addCohort(leaseMs)
    if (!cohort.alarm.isSet) cohort.alarm.ringIn(leaseMs / RENEWALS_PER_LEASE)
    cohort.held.set(decision, this.store.now())
    // The answer was still on its way when the store closed.
    if (this.store.lifecycle.isClosed) this.releaseAll()
  }

  drop(decision: Decision): void {
    for (const { held } of this.cohorts.values()) held.delete(decision)
  }

  private addCohort(leaseMs: number): Cohort {
    const alarm = new Alarm(() => this.renew(cohort, leaseMs))
    const cohort: Cohort = { held: new Map(), alarm, isRenewing: false }
    this.cohorts.set(leaseMs, cohort)
    this.store.lifecycle.onClose(this.releaseAll)
    return cohort
  }

  private async renew(cohort: Cohort, leaseMs: number): Promise<void> {
    if (cohort.held.size > 0) cohort.alarm.ringIn(leaseMs / RENEWALS_PER_LEASE)
    else this.cohorts.delete(leaseMs)
    if (cohort.isRenewing) return
    cohort.isRenewing = true
    const now = this.store.now()
    const renewals = Array.from(cohort.held, async ([decision, takenAt]) => {
      const receipt = receiptOf(decision) as Receipt
      const leftMs = Math.floor(takenAt + (receipt.check.rule.policy.maxHoldMs ?? 0) - now)
      const durationMs = Math.min(leaseMs, leftMs)
      // A slot that is no longer held was released by its receipt, reset, or lost to a lapse.
      const isHeld = leftMs > 0 && (await this.store.amend({ kind: 'renew', receipt, durationMs }))
      if (!isHeld) cohort.held.delete(decision)
    })
    await Promise.all(renewals)
    cohort.isRenewing = false
  }

  /** A slot whose receipt was given out may be in use elsewhere, so it is left to lapse. */
  private readonly releaseAll = (): void => {
    for (const { held, alarm } of this.cohorts.values()) {
      alarm.stop()
      for (const decision of held.keys()) {
        if (settlementOf(decision).sharedId) continue
        this.store.amend({ kind: 'release', receipt: receiptOf(decision) as Receipt, kept: 0 })
      }
    }
    this.cohorts.clear()
  }
}
