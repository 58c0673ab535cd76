import { DueList } from '../../collections/due-list.js'
import { type Linked, LinkedList } from '../../collections/linked-list.js'
import { type Check, countOf } from '../../store/check.js'
import { type Decision, isRefusal } from '../../store/decision.js'
import { closedError } from '../../store/lifecycle.js'
import { Alarm } from '../../timers/alarm.js'
import type { LocalState } from '../local-state.js'
import { onAbort } from './abort.js'
import type { Contender, Contenders } from './contenders.js'
import { repeatSetback, type Setback, setbackOf, tooLate } from './denials.js'

/*
 * The callers in this process who wait on the same counts, in order of arrival.
 *
 * While there is room, a queue is only in the way. So waiters ask the store at once, as many of
 * them as the latest answer left room for, and they share batches. The waiters who ask together
 * are a round, and rounds are dealt with in the order in which they were asked.
 *
 * The first waiter to be refused blocks the queue. No one asks until the time that the store
 * named, or until this process changes one of the counts. Then asking starts again from the front.
 * If a cheaper waiter behind the blocker was admitted meanwhile, its charge is taken back, so that
 * it does not overtake. Queues that one count has refused take turns to ask: see `Contenders`.
 *
 * A waiter gives up as soon as it is known that its turn lies past its deadline, and otherwise at
 * the deadline. One that is asking then waits for the answer, which takes one round trip at most.
 * All times are on the clock of `performance.now()`.
 */

export interface Wait {
  readonly checks: readonly Check[]
  readonly deadline: number
  readonly signal: AbortSignal | undefined
  /** Its order of arrival, which it keeps if it has to queue a second time. */
  readonly ticket: number
}

interface Waiter extends Linked<Waiter> {
  readonly wait: Wait
  isAsking: boolean
  stopListening(): void
  resolve(decisions: Decision[]): void
  reject(reason: unknown): void
}

export class WaitQueue implements Contender {
  private readonly waiters = new LinkedList<Waiter>()
  private readonly deadlines = new DueList<Waiter>((waiter) => this.waiters.has(waiter))
  /** The first waiter who has not asked since asking last started from the front. */
  private cursor: Waiter | undefined
  private asking = 0
  /** How many waiters are thought to fit. One more than that asks, to learn when the next will. */
  private expected: number | undefined
  private admittedSinceStart = 0

  /** Whether a waiter has been refused or passed over, so that asking must start again. */
  private isBlocked = false
  /** The refused waiter. If a blocked queue has none, it asks again as soon as it can. */
  private blocker: Waiter | undefined
  /** The refusal that last blocked the queue. It stands until every waiter has asked again. */
  private setback: Setback | undefined
  /** What `WaitQueues.changes` was when that refusal was asked for. */
  private changesAtSetback = 0
  /** The queues that the same count has refused. If its next answer is no such refusal, they ask. */
  private contenders: Contenders | undefined
  /** The counts that have ever been this queue's bottleneck. */
  private readonly refusedBy = new Set<string>()
  /** Admissions of waiters who must not go yet. They are taken back once no one is asking. */
  private overtakers: Decision[] = []

  private lastRound: Promise<void> = Promise.resolve()
  private isAdvanceDue = false
  private readonly alarm = new Alarm(() => this.onAlarm())

  constructor(
    private readonly local: LocalState,
    private readonly onEmpty: () => void,
  ) {
    local.store.lifecycle.onClose(this.rejectAll)
  }

  /** Resolves with an admission or a final denial. A leaky bucket's turn is still to come. */
  join(wait: Wait): Promise<Decision[]> {
    return new Promise((resolve, reject) => {
      const stopListening = onAbort(wait.signal, () => {
        this.remove(waiter)
        reject(wait.signal?.reason)
        this.advanceSoon()
      })
      const links = { previous: undefined, next: undefined }
      const waiter: Waiter = { wait, isAsking: false, stopListening, resolve, reject, ...links }

      // A caller who queues late, or for a second time, goes ahead of those who arrived after it.
      const isBehind = (other: Waiter | undefined) => (other?.wait.ticket ?? 0) > wait.ticket
      let next = isBehind(this.waiters.last) ? this.waiters.first : undefined
      while (next && !isBehind(next)) next = next.next
      this.waiters.add(waiter, next)
      if (!this.cursor || isBehind(this.cursor)) this.cursor = waiter
      if (isBehind(this.blocker)) this.blocker = undefined
      if (wait.deadline < Infinity) this.deadlines.add(wait.deadline, waiter)
      this.advanceSoon()
    })
  }

  askSoon(): void {
    this.blocker = undefined
    this.advanceSoon()
  }

  /** After this turn's other calls, so that they make one round. */
  advanceSoon(): void {
    if (this.isAdvanceDue) return
    this.isAdvanceDue = true
    // Not `queueMicrotask`, which Jest's fake timers hold back.
    Promise.resolve().then(() => {
      this.isAdvanceDue = false
      this.advance()
    })
  }

  private advance(): void {
    const now = performance.now()
    if (this.asking === 0) {
      // These go straight to the store, since waking the queues would only repeat the overtaking.
      const takeBacks = this.local.takeBacksOf(this.overtakers.splice(0))
      for (const amendment of takeBacks) this.local.store.amend(amendment)
      if (this.isBlocked && now >= this.blockedUntil()) this.startFromFront()
    }
    const isSleeping = this.isBlocked && this.asking === 0
    if (!this.isBlocked) this.askRound()
    if (isSleeping) this.turnAway((this.setback as Setback).turnAt, false, now)

    if (this.waiters.first || this.asking > 0) {
      this.alarm.ringAt(
        Math.min(isSleeping ? this.blockedUntil() : Infinity, this.deadlines.firstAt()),
      )
    } else {
      this.alarm.stop()
      this.contendIn(undefined)
      this.local.store.lifecycle.offClose(this.rejectAll)
      this.onEmpty()
    }
  }

  private blockedUntil(): number {
    const { blocker, contenders, setback } = this
    if (!blocker || !contenders || !setback) return -Infinity
    if (contenders.watcher() !== this) return Infinity
    return contenders.hasChangedSince(this.changesAtSetback) ? -Infinity : setback.askAt
  }

  private block(blocker: Waiter, setback: Setback, changes: number): void {
    this.isBlocked = true
    this.blocker = blocker
    this.setback = setback
    this.changesAtSetback = changes
    const { waitQueues } = this.local
    this.refusedBy.add(countOf(setback.bottleneck))
    const refused = setback.checks.filter((check) => this.refusedBy.has(countOf(check)))
    const checks = waitQueues.contestedOf(refused, setback.bottleneck)
    const contenders = waitQueues.contendersFor(checks)
    this.contendIn(contenders)
    const need = checks.reduce((sum, check) => sum + check.need, 0)
    contenders.add(this, need, blocker.wait.ticket)
  }

  /** If this queue no longer waits for the count that last refused it, others may fit there. */
  private contendIn(contenders: Contenders | undefined): void {
    if (contenders === this.contenders) return
    this.contenders?.remove(this)
    this.contenders?.letTwoAsk()
    this.contenders = contenders
  }

  private startFromFront(): void {
    this.isBlocked = false
    this.blocker = undefined
    this.contenders?.remove(this)
    this.cursor = this.waiters.first
    // As many are likely to fit now as did the last time.
    this.expected = Math.max(1, this.admittedSinceStart)
    this.admittedSinceStart = 0
  }

  /** Asks for the next waiters: those expected to fit, and at least up to the ticket `through`. */
  private askRound(through = 0): void {
    const round: Waiter[] = []
    for (let waiter = this.cursor; waiter; waiter = this.cursor) {
      const { checks, ticket } = waiter.wait
      this.expected ??= timesThatFit(checks, (index) => (checks[index] as Check).rule.maxCost)
      if (this.asking > this.expected && ticket > through) break
      this.cursor = waiter.next
      if (waiter.isAsking) continue
      waiter.isAsking = true
      this.asking++
      round.push(waiter)
    }
    if (round.length === 0) return

    const { store } = this.local
    const { changes } = this.local.waitQueues
    const asked = round.map(({ wait: { checks } }) =>
      checks.length === 1 ? store.decide(checks[0] as Check) : store.decideAll(checks),
    )
    this.lastRound = Promise.all([Promise.all(asked), this.lastRound])
      .then(([answers]) => {
        const now = performance.now()
        for (const [index, answer] of answers.entries()) {
          this.hear(round[index] as Waiter, Array.isArray(answer) ? answer : [answer], changes, now)
        }
        // This must not wait. A queue that is told to ask again loses its blocker, and would then
        // tell two more although it was refused, and so on without end.
        if (!this.blocker) this.contendIn(undefined)
      })
      .catch((error: unknown) => {
        for (const waiter of round) if (this.remove(waiter)) waiter.reject(error)
      })
      .then(() => {
        this.asking -= round.length
        if (!this.cursor && !this.isBlocked) this.setback = undefined
        this.advance()
      })
  }

  private hear(waiter: Waiter, decisions: Decision[], changes: number, now: number): void {
    const { checks, deadline } = waiter.wait
    waiter.isAsking = false
    if (!this.waiters.has(waiter)) {
      this.local.takeBackSoon(decisions)
    } else if (decisions.some(isRefusal)) {
      const setback = setbackOf(checks, decisions, now)
      if (setback.turnAt > deadline || setback.turnAt === Infinity || now >= deadline) {
        // The next ones may be as hopeless, and should not have to find out one by one.
        this.expected = (this.expected ?? 0) + 1
        this.leave(waiter, decisions)
      } else if (!this.isBlocked) {
        this.block(waiter, setback, changes)
      }
    } else {
      this.hearAdmission(waiter, decisions, now)
    }
  }

  private hearAdmission(waiter: Waiter, decisions: Decision[], now: number): void {
    const { checks, deadline } = waiter.wait
    const delayMs = decisions[checks.findIndex(({ rule }) => rule.holdsCaller)]?.delayMs ?? 0
    const isLate = delayMs > 0 && now + delayMs > deadline
    if (!this.isBlocked && !isLate) {
      this.admittedSinceStart++
      this.expected = timesThatFit(checks, (index) => (decisions[index] as Decision).remaining)
      this.leave(waiter, decisions)
      return
    }

    this.overtakers.push(...decisions)
    if (!this.isBlocked) {
      // Its turn comes after its deadline. A leaky bucket can take back only its last turn, so the
      // queue blocks until the turns of those behind it have gone back too. They then ask again.
      const denial = tooLate(checks, decisions, delayMs)
      this.isBlocked = true
      this.setback = setbackOf(checks, denial, now)
      this.leave(waiter, denial)
    } else if (this.setback && (now >= deadline || this.setback.turnAt > deadline)) {
      this.leave(waiter, repeatSetback(checks, this.setback, now))
    }
  }

  /** Refuses the waiters whose deadline is before `time`, or at it if `isNow`. */
  private turnAway(time: number, isNow: boolean, now: number): void {
    const { deadlines } = this
    while (isNow ? deadlines.firstAt() <= time : deadlines.firstAt() < time) {
      const waiter = deadlines.takeDue(time) as Waiter
      if (waiter.isAsking) continue
      if (this.setback) this.leave(waiter, repeatSetback(waiter.wait.checks, this.setback, now))
      // No one has been refused, so it is owed an answer from the store.
      else this.askRound(waiter.wait.ticket)
    }
  }

  private onAlarm(): void {
    const now = performance.now()
    // A waiter whose deadline is the very time that the store named gets to ask first.
    const isWaking = this.isBlocked && this.asking === 0 && now >= this.blockedUntil()
    if (!isWaking) this.turnAway(now, true, now)
    this.advance()
  }

  private leave(waiter: Waiter, decisions: Decision[]): void {
    this.remove(waiter)
    waiter.resolve(decisions)
  }

  private remove(waiter: Waiter): boolean {
    if (!this.waiters.has(waiter)) return false
    if (this.cursor === waiter) this.cursor = waiter.next
    if (this.blocker === waiter) this.blocker = undefined
    this.waiters.remove(waiter)
    waiter.stopListening()
    return true
  }

  private readonly rejectAll = (): void => {
    for (let waiter = this.waiters.first; waiter; waiter = this.waiters.first) {
      this.remove(waiter)
      waiter.reject(closedError())
    }
    this.advance()
  }
}

/** How many waiters like this one would fit, given the room of each of its checks. */
function timesThatFit(checks: readonly Check[], roomOf: (index: number) => number): number {
  let times = Infinity
  for (const [index, { rule, need }] of checks.entries()) {
    if (!rule.shadow && need > 0) times = Math.min(times, Math.floor(roomOf(index) / need))
  }
  return Math.max(0, times)
}
