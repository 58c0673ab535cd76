import { takeBackOf } from '../store/amendment.js'
import { asProvisional, type Check, createCheck } from '../store/check.js'
import type { Decision } from '../store/decision.js'
import { createAdmission, receiptOf } from '../store/issued-decision.js'
import type { Receipt } from '../store/receipt.js'
import type { Observer } from '../store/store.js'
import { Alarm } from '../timers/alarm.js'
import { BusyKeyDetector } from './busy-keys.js'
import type { LocalState } from './local-state.js'

/*
 * For a busy key, this process charges a number of units ahead, and admits callers from them. The
 * units of one such charge are called a lot.
 *
 * A lot is as large as the key's recent demand would use in `prefetchMs`, and is given up after
 * that time or when its window ends. What is left of it then goes back. The next lot is asked for
 * in the background before this one runs dry. A caller that finds no units here goes to the store
 * as usual, so no one ever waits for a lot.
 */

const MAX_BUSY_KEYS = 20_000
/** The units held here are at most one part in this many of what remains. The store enforces it. */
const SHARE = 20
/** We ask for a little less than that, since other processes will have taken some meanwhile. */
const ASKED_SHARE = 24
/** A lot is at most this many times the demand that was really seen, so a short burst takes little. */
const MAX_GROWTH = 8
/** A lot for fewer calls than this would cost more than it saves. */
const MIN_CALLS = 4
/** The next lot is asked for when this part of the current one's units or life is left. */
const REFILL_AT = 1 / 4

interface Lot {
  readonly receipt: Receipt
  readonly windowMs: number
  readonly answeredAt: number
  readonly expiresAt: number
  left: number
}

interface BusyKey {
  /** A check of the key, which gives the rule and the calendar. */
  readonly check: Check
  /** Oldest first. */
  readonly lots: Lot[]
  held: number
  /** What the store last said remains, apart from the units held here. */
  remaining: number
  /** The calls since `demandSince`, and their units. */
  calls: number
  demand: number
  demandSince: number
  lastCalledAt: number
  /** The next lot is due when `held` has sunk to this, or at this time. */
  refillAtHeld: number
  refillAt: number
  isRefilling: boolean
}

/** Serves one limiter's `consume`. */
export class Prefetcher {
  private readonly detector: BusyKeyDetector
  private readonly busyKeys = new Map<string, BusyKey>()
  private readonly sweepAlarm = new Alarm(() => this.sweep())

  constructor(
    private readonly local: LocalState,
    private readonly name: string,
    private readonly prefetchMs: number,
  ) {
    this.detector = new BusyKeyDetector(prefetchMs)
  }

  /** Admits a check from the units held here, if there are enough. */
  admit(check: Check, now: number): Decision | undefined {
    const busy = this.busyKeys.get(check.key) ?? this.watchIfBusy(check, now)
    const { cost } = check
    if (busy?.check.rule !== check.rule || cost === 0) return undefined
    busy.calls++
    busy.demand += cost
    busy.lastCalledAt = now

    const { lots } = busy
    while (lots.length > 0 && !canServe(lots[0] as Lot, cost, now)) this.giveBackOldest(busy)
    if (lots.length === 0) return undefined
    const lot = lots[0] as Lot
    lot.left -= cost
    busy.held -= cost
    if (busy.held <= busy.refillAtHeld || now >= busy.refillAt) this.refill(busy, now)

    // Each admission has a receipt for its own part of the lot's charge.
    const { check: charged, origin, place, resetAfterMs, sequence } = lot.receipt
    const receipt = { check: charged, origin, place, units: cost, resetAfterMs, sequence }
    const resetInMs = Math.max(1, Math.ceil(resetAfterMs - (now - lot.answeredAt)))
    const remaining = busy.remaining + busy.held
    const decision = createAdmission(charged.rule, receipt, remaining, resetInMs, 0)
    decision.windowMs = lot.windowMs
    return decision
  }

  /** Wraps an observer, so that the store's answers for a busy key say how much can be prefetched. */
  learning(observe: Observer, check: Check): Observer {
    const busy = this.busyKeys.get(check.key)
    if (busy?.check.rule !== check.rule) return observe
    return (_, decision) => {
      const { remaining, degraded } = decision
      if (!decision.reason && !degraded) countHeldUnits(decision, busy, this.local.store.now())
      observe(check, decision)
      if (this.busyKeys.get(check.key) !== busy) return
      busy.remaining = degraded ? 0 : remaining
      if (decision.reason) this.giveBackAll(busy)
      else if (busy.held === 0) this.refill(busy, this.local.store.now())
    }
  }

  forget(name: string, key: string): void {
    const busy = name === this.name ? this.busyKeys.get(key) : undefined
    if (!busy) return
    this.busyKeys.delete(key)
    this.giveBackAll(busy)
  }

  private watchIfBusy(check: Check, now: number): BusyKey | undefined {
    if (!this.detector.isBusy(check.key, now) || this.busyKeys.size >= MAX_BUSY_KEYS) return
    const { delaysCallers, holdsSlots } = check.rule.algorithm
    if (delaysCallers || holdsSlots) return undefined
    const busy: BusyKey = {
      check,
      lots: [],
      held: 0,
      remaining: 0,
      calls: 0,
      demand: 0,
      demandSince: now,
      lastCalledAt: now,
      refillAtHeld: 0,
      refillAt: now,
      isRefilling: false,
    }
    this.busyKeys.set(check.key, busy)
    this.keepSweeping()
    return busy
  }

  private keepSweeping(): void {
    if (this.sweepAlarm.isSet) return
    this.sweepAlarm.ringIn(this.prefetchMs / 2)
    this.local.prefetchers.add(this)
    this.local.store.lifecycle.onClose(this.stop)
  }

  private refill(busy: BusyKey, now: number): void {
    if (busy.isRefilling || busy.calls < 2) return
    const periods = Math.max((now - busy.demandSince) / this.prefetchMs, 1 / MAX_GROWTH)
    const wanted = Math.min(busy.demand / periods, busy.remaining / ASKED_SHARE)
    const units = Math.floor(wanted) - busy.held
    if (units < (MIN_CALLS * busy.demand) / busy.calls) return

    this.keepSweeping()
    busy.isRefilling = true
    busy.calls = busy.demand = 0
    busy.demandSince = now
    const { rule, key, calendar } = busy.check
    // The store grants the lot only if `SHARE` times all that we would then hold is free. The mode
    // is 'wait' because a refusal in that mode starts no ban.
    const check = createCheck(rule, key, 'wait', units, SHARE * (units + busy.held), calendar)
    // The lot is provisional until it is given up, because no one has been admitted on it yet.
    const provisional = asProvisional(check, 2 * this.prefetchMs + 1000)
    this.local.store.decide(provisional, (_, decision) => this.stock(busy, decision, now))
  }

  private stock(busy: BusyKey, decision: Decision, askedAt: number): void {
    busy.isRefilling = false
    busy.remaining = decision.degraded ? 0 : decision.remaining
    const receipt = receiptOf(decision)
    if (receipt) {
      // A window's charge is gone when it ends. Its length was rounded down by less than 1 ms.
      const { refillsSteadily } = receipt.check.rule.algorithm
      const lifeMs = Math.min(
        this.prefetchMs,
        refillsSteadily ? Infinity : receipt.resetAfterMs - 1,
      )
      const [answeredAt, expiresAt] = [this.local.store.now(), askedAt + lifeMs]
      const { windowMs } = decision
      busy.lots.push({ receipt, windowMs, answeredAt, expiresAt, left: receipt.units })
      busy.held += receipt.units
      busy.refillAtHeld = busy.held * REFILL_AT
      busy.refillAt = expiresAt - lifeMs * REFILL_AT
    }
    const isWanted = this.busyKeys.get(busy.check.key) === busy && !decision.degraded
    if (!isWanted || decision.reason === 'banned' || decision.reason === 'cost') {
      this.giveBackAll(busy)
    }
  }

  private giveBackOldest(busy: BusyKey): void {
    const { receipt, left } = busy.lots.shift() as Lot
    busy.held -= left
    busy.remaining += left
    if (left > 0) this.local.amend(takeBackOf(receipt, left))
    if (receipt.check.provisionalMs > 0) this.local.store.amend({ kind: 'conclude', receipt })
  }

  private giveBackAll(busy: BusyKey): void {
    while (busy.lots.length > 0) this.giveBackOldest(busy)
  }

  private sweep(): void {
    const now = this.local.store.now()
    for (const [key, busy] of this.busyKeys) {
      while (busy.lots[0] && !canServe(busy.lots[0], 1, now)) this.giveBackOldest(busy)
      if (now - busy.lastCalledAt > this.prefetchMs) this.forget(this.name, key)
    }
    if (this.busyKeys.size > 0) this.keepSweeping()
    else this.stop()
  }

  private readonly stop = (): void => {
    for (const key of this.busyKeys.keys()) this.forget(this.name, key)
    this.sweepAlarm.stop()
    this.local.prefetchers.delete(this)
    this.local.store.lifecycle.offClose(this.stop)
  }
}

/** A lot may have been charged just ahead of a check, and its unused units still remain. */
function countHeldUnits(decision: Decision, { lots }: BusyKey, now: number): void {
  for (const lot of lots) {
    if (!canServe(lot, 0, now)) continue
    decision.remaining = Math.min(decision.remaining + lot.left, lot.receipt.check.rule.maxCost)
  }
}

function canServe(lot: Lot, cost: number, now: number): boolean {
  return lot.left >= cost && now < lot.expiresAt
}
