import { createDecision, type Decision, repeatDenial } from '../store/decision.js'
import { queues, type Rule } from '../store/rule.js'
import { type Check, canNeverFit, type Store, settleCheck } from '../store/store.js'
import { after, onAbort } from './pause.js'

interface Waiter {
  readonly check: Check
  /** On the clock of `performance.now()`, as are all times here. */
  readonly deadline: number
  isAsking: boolean
  /** Leaves the line with a decision, or with a store's rejection. */
  resolve(outcome: Decision | Promise<Decision>): void
}

/** What the store's latest answer says of those still waiting. */
interface Outlook {
  readonly check: Check
  readonly decision: Decision
  readonly answeredAt: number
  /** Asking the same again is useless before this. */
  readonly retryAt: number
  /** Nobody gets through before this: `retryAt`, or a leaky bucket's next free turn. */
  readonly turnAt: number
}

/** Redis may be back at any moment, with another answer than the fallback's. */
const MAX_DEGRADED_SLEEP_MS = 500

/** By name and key, since a ban spans policies, and then by scope. */
const linesByStore = new WeakMap<Store, Map<string, Map<string, Line>>>()

/** Resolves with an admission, or a denial that is final. A leaky bucket's turn is still to come. */
export function waitInLine(
  check: Check,
  timeoutMs: number,
  signal: AbortSignal | undefined,
): Promise<Decision> {
  const { store, scope, banScope, shadow } = check.rule
  if (shadow || canNeverFit(check)) return store.decide(check)

  const id = banScope + check.key
  const byKey = linesByStore.get(store) ?? new Map<string, Map<string, Line>>()
  const lines = byKey.get(id) ?? new Map<string, Line>()
  const close = () => {
    lines.delete(scope)
    if (lines.size === 0) byKey.delete(id)
  }
  const line = lines.get(scope) ?? new Line(close)
  linesByStore.set(store, byKey.set(id, lines.set(scope, line)))
  return line.join(check, performance.now() + timeoutMs, signal)
}

export function wakeLines({ store, banScope }: Rule, key: string): void {
  const lines = linesByStore.get(store)?.get(banScope + key)
  if (lines) for (const line of lines.values()) line.reconsider()
}

/** This process's waiters on one count, in order of arrival. Only those at the front ask. */
class Line {
  private readonly waiters = new Set<Waiter>()
  private outlook: Outlook | undefined
  private isAsking = false
  private cancelSleep: (() => void) | undefined

  constructor(private readonly onEmpty: () => void) {}

  join(check: Check, deadline: number, signal: AbortSignal | undefined): Promise<Decision> {
    return new Promise((resolve, reject) => {
      const waiter: Waiter = {
        check,
        deadline,
        isAsking: false,
        resolve: (outcome) => {
          this.waiters.delete(waiter)
          stopListening()
          resolve(outcome)
        },
      }
      const stopListening = onAbort(signal, () => {
        const wasFirst = waiter === this.first()
        this.waiters.delete(waiter)
        stopListening()
        // One that is asking gets its answer, so that a charge can be refunded.
        if (!waiter.isAsking) reject(signal?.reason)
        if (wasFirst) this.advance()
      })
      this.waiters.add(waiter)
      if (this.cancelSleep) this.turnAwayIfLate(waiter)
      else this.advance()
    })
  }

  /** Time has passed or the count has changed, so the latest answer no longer holds. */
  readonly reconsider = (): void => {
    this.outlook = undefined
    this.advance()
  }

  private advance(): void {
    if (this.isAsking) return
    this.cancelSleep?.()
    this.cancelSleep = undefined

    for (const first of this.waiters) {
      const { outlook } = this
      const isLikeLast = outlook && isAlike(first.check, outlook.check)
      if (isLikeLast && this.turnAwayIfLate(first)) continue
      const sleepMs = isLikeLast ? outlook.retryAt - performance.now() : 0
      if (sleepMs > 0) this.sleep(sleepMs)
      else this.ask(this.front(first))
      return
    }
    this.onEmpty()
  }

  private sleep(sleepMs: number): void {
    for (const waiter of this.waiters) this.turnAwayIfLate(waiter)
    const mostMs = this.outlook?.decision.degraded ? MAX_DEGRADED_SLEEP_MS : Infinity
    this.cancelSleep = after(Math.min(Math.ceil(sleepMs), mostMs), this.reconsider)
  }

  private turnAwayIfLate(waiter: Waiter): boolean {
    const { outlook } = this
    if (!outlook || outlook.turnAt <= waiter.deadline) return false
    const now = performance.now()
    if (outlook.turnAt <= now) return false
    const { decision, answeredAt, turnAt } = outlook
    waiter.resolve(
      decision.reason
        ? repeatDenial(waiter.check, decision, now - answeredAt)
        : tooLate(waiter.check, decision, Math.ceil(turnAt - now)),
    )
    return true
  }

  /** The first waiter, and the like ones behind it for whom the latest answer left room and time. */
  private front(first: Waiter): Waiter[] {
    const { outlook } = this
    if (!outlook) return [first]
    const { rule, cost } = first.check
    const turnMs = queues(rule) ? (cost * rule.policy.windowMs) / rule.policy.limit : 0
    const front: Waiter[] = []
    for (const waiter of this.waiters) {
      const hasRoom = (front.length + 1) * cost <= outlook.decision.remaining
      const hasTime = turnMs === 0 || outlook.turnAt + front.length * turnMs <= waiter.deadline
      if (waiter !== first && !(hasRoom && hasTime && isAlike(waiter.check, first.check))) break
      front.push(waiter)
    }
    return front
  }

  private async ask(front: Waiter[]): Promise<void> {
    this.isAsking = true
    await Promise.all(
      front.map((waiter) =>
        this.askFor(waiter).catch((error) => waiter.resolve(Promise.reject(error))),
      ),
    )
    this.isAsking = false
    this.advance()
  }

  private async askFor(waiter: Waiter): Promise<void> {
    const { check } = waiter
    waiter.isAsking = true
    const decision = await check.rule.store.decide(check)
    const answeredAt = performance.now()
    const retryAt = answeredAt + (decision.retryAfterMs ?? 0)
    const isLate = decision.delayMs > 0 && answeredAt + decision.delayMs > waiter.deadline
    const aheadMs = isLate ? decision.delayMs : decision.resetAfterMs
    const turnAt = queues(check.rule) ? Math.max(retryAt, answeredAt + aheadMs) : retryAt
    this.outlook = { check, decision: { ...decision }, answeredAt, retryAt, turnAt }

    if (isLate) {
      await settleCheck(check, 0)
      waiter.resolve(tooLate(check, decision, decision.delayMs))
    } else if (decision.allowed || !this.waiters.has(waiter)) {
      waiter.resolve(decision)
    }
    waiter.isAsking = false
  }

  private first(): Waiter | undefined {
    return this.waiters.values().next().value
  }
}

function isAlike(a: Check, b: Check): boolean {
  return a.rule === b.rule && a.cost === b.cost
}

/** The denial for a leaky bucket that has room, but no turn before the deadline. */
function tooLate(check: Check, latest: Decision, turnInMs: number): Decision {
  const denial = createDecision(check, 'limit', latest.remaining, turnInMs, turnInMs)
  denial.degraded = latest.degraded
  return denial
}
