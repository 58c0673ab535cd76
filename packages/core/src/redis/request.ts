import type { RateLimitError } from '../input/errors.js'
import type { Decision } from '../store/decision.js'
import type { Check } from '../store/store.js'

/** What a caller asks of Redis, with the means to answer that caller. */
export type Request = CheckRequest | GroupRequest | AmendRequest

/**
 * A class, because after a burst V8 allocates an object literal among the old objects, where a
 * finished one keeps its check and decision alive until a full collection.
 */
export class CheckRequest {
  readonly kind = 'check'

  constructor(
    readonly check: Check,
    readonly resolve: (decision: Decision) => void,
  ) {}
}

export interface GroupRequest {
  readonly kind: 'group'
  readonly checks: readonly Check[]
  readonly resolve: (decisions: Decision[] | Promise<Decision[]>) => void
}

export interface AmendRequest {
  readonly kind: 'credit' | 'debit' | 'ban' | 'reset'
  readonly check: Check
  /** Units to settle, a ban's milliseconds, or the least time for which a reset is remembered. */
  readonly amount: number
  readonly resolve: (failure: RateLimitError | undefined) => void
}

/**
 * A batch is full at this weight, which keeps a script call well under a millisecond. No request
 * has more keys than weight, so a slot fits in a byte.
 */
export const BATCH_WEIGHT = 128

/** Roughly the time that a request takes in Redis, in checks of a string key. */
export function weightOf(request: Request): number {
  if (request.kind === 'check') return checkWeight(request.check)
  if (request.kind === 'group') return request.checks.reduce((sum, c) => sum + checkWeight(c), 0)
  // A reset ends its batch: the script has read what it deletes.
  if (request.kind === 'reset') return BATCH_WEIGHT
  return request.kind === 'credit' && isLog(request.check) ? BATCH_WEIGHT / 4 : 2
}

export function checkCount(request: Request): number {
  return request.kind === 'group' ? request.checks.length : 1
}

function checkWeight(check: Check): number {
  return isLog(check) || check.rule.banForMs > 0 ? 2 : 1
}

function isLog({ rule }: Check): boolean {
  return rule.policy.algorithm === 'slidingLog'
}
