import { type Check, canNeverFit } from './check.js'
import type { Decision } from './decision.js'
import type { Receipt } from './receipt.js'
import type { Rule } from './rule.js'

export type Refusal = 'limit' | 'banned' | 'unavailable'

/** What has become of a receipt in the process that holds its decision. */
export interface Settlement {
  isSettled: boolean
  /** Set once the receipt has been given out as text. From then on, the store says who settles. */
  sharedId: string | undefined
}

// Registered symbols, so that two copies of this package can settle each other's decisions.
const IS_ISSUED = Symbol.for('rl.decision')
const RECEIPT = Symbol.for('rl.receipt')
const BAN_LENGTH = Symbol.for('rl.banLength')
const SETTLEMENT = Symbol.for('rl.settlement')

/**
 * A decision as a limiter hands it out. Its receipt is private, because it names the caller's key,
 * which must not show when the decision is logged or copied.
 */
class IssuedDecision {
  declare allowed: boolean
  declare reason: Decision['reason']
  declare name: string
  declare limit: number
  declare windowMs: number
  declare remaining: number
  declare retryAfterMs: number | null
  declare resetAfterMs: number
  declare delayMs: number
  declare degraded: boolean
  declare charged: number
  declare banStarted: boolean
  readonly #receipt: Receipt | undefined
  #settlement: Settlement | undefined

  /** Makes an admission. It is kept this short so that V8 inlines it. */
  constructor(rule: Rule, remaining: number, resetAfterMs: number, receipt: Receipt | undefined) {
    this.allowed = true
    this.reason = undefined
    this.name = rule.name
    this.limit = rule.policy.limit
    this.windowMs = rule.policy.windowMs
    this.remaining = remaining
    this.retryAfterMs = 0
    this.resetAfterMs = resetAfterMs
    this.delayMs = 0
    this.degraded = false
    this.charged = 0
    this.banStarted = false
    this.#receipt = receipt
  }

  get [IS_ISSUED](): boolean {
    return #receipt in this
  }

  get [RECEIPT](): Receipt | undefined {
    return this.#receipt
  }

  get [SETTLEMENT](): Settlement {
    this.#settlement ??= { isSettled: false, sharedId: undefined }
    return this.#settlement
  }
}

/** The decision for a check that was charged. */
export function createAdmission(
  rule: Rule,
  receipt: Receipt,
  remaining: number,
  resetAfterMs: number,
  delayMs: number,
): Decision {
  const decision = new IssuedDecision(rule, Math.max(0, remaining), resetAfterMs, receipt)
  decision.charged = receipt.units
  decision.delayMs = Math.floor(delayMs)
  return decision as Decision
}

/** The decision for a check that was not charged. */
export function createDecision(
  check: Check,
  refusal: Refusal | undefined,
  remaining: number,
  retryAfterMs: number,
  resetAfterMs: number,
): Decision {
  const decision = new IssuedDecision(check.rule, remaining, resetAfterMs, undefined)
  // A cost that can never fit comes before any other reason, since no wait helps it.
  const reason = canNeverFit(check) ? 'cost' : refusal
  decision.allowed = reason === undefined || check.rule.shadow
  decision.reason = reason
  decision.retryAfterMs = reason === 'cost' ? null : retryAfterMs
  return decision as Decision
}

/** What an earlier decision that charged nothing says to `check`, `elapsedMs` later. */
export function repeatDecision(check: Check, earlier: Decision, elapsedMs: number): Decision {
  const { reason, remaining, retryAfterMs, resetAfterMs } = earlier
  const left = (ms: number | null) => (ms ? Math.max(1, Math.ceil(ms - elapsedMs)) : 0)
  const decision = createDecision(check, undefined, remaining, 0, left(resetAfterMs))
  // The earlier decision knew of any override, and the check does not.
  decision.allowed = earlier.allowed
  decision.reason = reason
  decision.limit = earlier.limit
  decision.windowMs = earlier.windowMs
  decision.retryAfterMs = left(retryAfterMs)
  decision.degraded = earlier.degraded
  return decision
}

/** Marks the denial that began a ban. Its `retryAfterMs` may be longer than the ban. */
export function markBanStarted(denial: Decision, lengthMs: number): void {
  denial.banStarted = true
  Object.defineProperty(denial, BAN_LENGTH, { value: lengthMs, configurable: true })
}

export function startedBanMs(denial: Decision): number {
  return (denial as { [BAN_LENGTH]?: number })[BAN_LENGTH] ?? 0
}

/** False for a copy of a decision, as for any other value. */
export function isIssued(value: unknown): value is Decision {
  return (value as IssuedDecision | undefined)?.[IS_ISSUED] === true
}

/** Undefined if the decision charged nothing. */
export function receiptOf(decision: Decision): Receipt | undefined {
  return (decision as IssuedDecision)[RECEIPT]
}

export function settlementOf(decision: Decision): Settlement {
  return (decision as IssuedDecision)[SETTLEMENT]
}
