import { delayMs } from '../algorithms/bucket.js'
import { type Check, canNeverFit } from './store.js'

interface Figures {
  /** Always true in shadow mode, where `reason` says what would have happened. */
  allowed: boolean
  name: string
  limit: number
  windowMs: number
  remaining: number
  /** Until the whole allowance is back. */
  resetAfterMs: number
  /** The wait for this caller's turn in a leaky bucket. */
  delayMs: number
  /** Redis did not give this decision. */
  degraded: boolean
}

/** A limiter's answer. Narrow it by `reason`. */
export type Decision = Figures &
  (
    | { reason: undefined; retryAfterMs: 0 }
    | { reason: 'limit' | 'banned' | 'unavailable'; retryAfterMs: number }
    | { reason: 'cost'; retryAfterMs: null }
  )

type Refusal = 'limit' | 'banned' | 'unavailable'

/** A cost that can never fit overrides `refusal`, since no wait helps it. */
export function createDecision(
  check: Check,
  refusal: Refusal | undefined,
  remaining: number,
  retryAfterMs: number,
  resetAfterMs: number,
  turn = 0,
): Decision {
  const { name, policy, shadow } = check.rule
  const reason = canNeverFit(check) ? 'cost' : refusal
  const isQueued = reason === undefined && policy.algorithm === 'leakyBucket'
  const decision = {
    allowed: reason === undefined || shadow,
    reason,
    name,
    limit: policy.limit,
    windowMs: policy.windowMs,
    remaining,
    retryAfterMs: reason === 'cost' ? null : retryAfterMs,
    resetAfterMs,
    delayMs: isQueued ? delayMs(policy, check.cost, resetAfterMs, turn) : 0,
    degraded: false,
  }
  new Answered(decision, check)
  return decision as Decision
}

/** An earlier denial, as it stands `elapsedMs` later. */
export function repeatDenial(check: Check, denial: Decision, elapsedMs: number): Decision {
  const { reason, remaining, retryAfterMs, resetAfterMs } = denial
  const decision = createDecision(
    check,
    reason === 'cost' ? undefined : reason,
    remaining,
    Math.max(1, Math.ceil((retryAfterMs ?? 0) - elapsedMs)),
    Math.max(1, Math.ceil(resetAfterMs - elapsedMs)),
  )
  decision.degraded = denial.degraded
  return decision
}

export function isRefusal(decision: Decision): boolean {
  return !decision.allowed
}

/** The check that a decision answers; undefined for a copy or any other value. */
export function checkBehind(decision: unknown): Check | undefined {
  return Answered.checkOf(decision)
}

class Adopt {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: makes `target` the subclass's `this`
    return target
  }
}

// Puts a private field on a plain object. Like a WeakMap entry it is invisible and is not copied,
// but it costs a tenth as much.
class Answered extends Adopt {
  readonly #check: Check

  constructor(decision: object, check: Check) {
    super(decision)
    this.#check = check
  }

  static checkOf(value: unknown): Check | undefined {
    return typeof value === 'object' && value !== null && #check in value ? value.#check : undefined
  }
}
