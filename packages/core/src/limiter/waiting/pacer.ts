import { DueList } from '../../collections/due-list.js'
import { type Check, countOf } from '../../store/check.js'
import { type Decision, isRefusal } from '../../store/decision.js'
import { receiptOf } from '../../store/issued-decision.js'
import { closedError } from '../../store/lifecycle.js'
import { Alarm } from '../../timers/alarm.js'
import type { LocalState } from '../local-state.js'
import { onAbort } from './abort.js'
import { tooLate } from './denials.js'

/*
 * A leaky bucket gives each admitted caller a turn, and this process holds the caller until then.
 *
 * A timer for each caller would not do: after a pause of the process, all the timers that were due
 * would fire together. So the callers of one bucket leave through one pacer. A caller leaves at its
 * turn, but no sooner than the spacing of the caller before it allows. After a pause the rest keep
 * their spacing, and are all late by the same time. Times are on the clock of `performance.now()`.
 */

/** A busy event loop makes timers this late. That is made up for, or the rate would sink. */
const MAX_JITTER_MS = 50

/** An answer that its caller has not been given yet. */
export interface Answered {
  readonly checks: readonly Check[]
  readonly decisions: Decision[]
  readonly signal: AbortSignal | undefined
  /** The caller would rather be refused than leave after this. */
  readonly deadline?: number
}

interface Held {
  readonly answered: Answered
  readonly turnAt: number
  /** The time that its units take to drain. */
  readonly spacingMs: number
  isWaiting: boolean
  stopListening(): void
  resolve(decisions: Decision[]): void
  reject(reason: unknown): void
}

/** The pacers of one store, by bucket. A pacer exists only while it holds someone. */
export class Pacers {
  private readonly byBucket = new Map<string, Pacer>()

  constructor(private readonly local: LocalState) {}

  /** Gives the decisions at once, or a promise of them at their turn. */
  hold(answered: Answered): Decision[] | Promise<Decision[]> {
    const { checks, decisions } = answered
    const index = checks.findIndex(({ rule }) => rule.holdsCaller)
    const decision = decisions[index]
    const isFree = !decision || (decision.delayMs === 0 && this.byBucket.size === 0)
    if (isFree || decisions.some(isRefusal)) return decisions

    const id = countOf(checks[index] as Check)
    let pacer = this.byBucket.get(id)
    if (!pacer) {
      if (decision.delayMs === 0) return decisions
      pacer = new Pacer(this.local, () => this.byBucket.delete(id))
      this.byBucket.set(id, pacer)
    }
    return pacer.hold(answered, decision)
  }
}

class Pacer {
  private readonly held = new DueList<Held>((held) => held.isWaiting)
  /** When each would give up. That comes before its turn only if the callers are running late. */
  private readonly deadlines = new DueList<Held>((held) => held.isWaiting)
  /** The sum of the spacings of those who are held. */
  private heldMs = 0
  /** When the spacing of the last caller to leave is over. */
  private freeAt = -Infinity
  private readonly alarm = new Alarm(() => this.letOut())

  constructor(
    private readonly local: LocalState,
    private readonly onEmpty: () => void,
  ) {
    local.store.lifecycle.onClose(this.rejectAll)
  }

  hold(answered: Answered, decision: Decision): Decision[] | Promise<Decision[]> {
    const now = performance.now()
    const unitMs = decision.windowMs / decision.limit
    // While this process is running late, the store hands out turns faster than callers leave. The
    // queue here may not grow past the bucket's own capacity.
    const fullMs = (receiptOf(decision)?.check.rule.maxCost ?? Infinity) * unitMs
    const waitMs = Math.max(0, this.freeAt - now) + this.heldMs
    if (waitMs > Math.max(fullMs, decision.delayMs) + 2 * MAX_JITTER_MS) {
      return this.refuse(answered, waitMs - fullMs)
    }

    return new Promise((resolve, reject) => {
      const held: Held = {
        answered,
        turnAt: now + decision.delayMs,
        spacingMs: decision.charged * unitMs,
        isWaiting: true,
        stopListening: onAbort(answered.signal, () => {
          this.abandon(held, answered.signal?.reason)
          this.setTimer()
        }),
        resolve,
        reject,
      }
      this.held.add(held.turnAt, held)
      const { deadline = Infinity } = answered
      if (deadline < Infinity) this.deadlines.add(deadline + MAX_JITTER_MS, held)
      this.heldMs += held.spacingMs
      if (this.local.store.lifecycle.isClosed) this.rejectAll()
      else this.setTimer()
    })
  }

  private letOut(): void {
    const now = performance.now()
    // A caller whose turn came in time leaves, even if a pause has taken it past its deadline.
    while (this.nextLeavesAt() <= now) {
      const held = this.held.takeDue(Infinity) as Held
      const plannedAt = Math.max(held.turnAt, this.freeAt)
      this.remove(held)
      this.freeAt = (now - plannedAt > MAX_JITTER_MS ? now : plannedAt) + held.spacingMs
      held.resolve(held.answered.decisions)
    }
    for (let late = this.deadlines.takeDue(now); late; late = this.deadlines.takeDue(now)) {
      this.remove(late)
      late.resolve(this.refuse(late.answered, this.heldMs))
    }
    this.setTimer()
  }

  /** Turns are rounded up to a millisecond, so a spacing may come out up to that much short. */
  private nextLeavesAt(): number {
    return Math.max(this.held.firstAt(), this.freeAt - 1)
  }

  private setTimer(): void {
    const leavesAt = this.nextLeavesAt()
    this.alarm.ringAt(Math.min(leavesAt, this.deadlines.firstAt()))
    if (leavesAt < Infinity) return
    this.local.store.lifecycle.offClose(this.rejectAll)
    this.onEmpty()
  }

  private refuse({ checks, decisions }: Answered, retryAfterMs: number): Decision[] {
    this.local.takeBackSoon(decisions)
    return tooLate(checks, decisions, retryAfterMs)
  }

  private abandon(held: Held, reason: unknown): void {
    this.remove(held)
    this.local.takeBackSoon(held.answered.decisions)
    held.reject(reason)
  }

  private remove(held: Held): void {
    held.isWaiting = false
    held.stopListening()
    this.heldMs -= held.spacingMs
  }

  private readonly rejectAll = (): void => {
    const { held } = this
    for (let one = held.takeDue(Infinity); one; one = held.takeDue(Infinity)) {
      this.abandon(one, closedError())
    }
    this.setTimer()
  }
}
