import type { RateLimitError } from '../../input/errors.js'
import { type Amendment, checkOf } from '../../store/amendment.js'
import type { Check } from '../../store/check.js'
import type { Decision } from '../../store/decision.js'
import type { Outcome } from '../../store/outcome.js'
import type { Observer } from '../../store/store.js'
import type { Reply } from './decode.js'

/** What a caller asks of Redis, with the means to answer that caller. */
export type Request = CheckRequest | GroupRequest | InspectRequest | AmendRequest | QueryRequest

/**
 * A class, because after a burst V8 allocates an object literal among the old objects, where a
 * finished one keeps its check and decision alive until a full collection.
 */
export class CheckRequest {
  readonly kind = 'check'

  constructor(
    readonly check: Check,
    readonly resolve: (decision: Decision) => void,
    readonly observe: Observer | undefined,
  ) {}
}

export interface GroupRequest {
  readonly kind: 'group'
  readonly checks: readonly Check[]
  readonly resolve: (decisions: Decision[] | Promise<Decision[]>) => void
}

/** The requests that get an error, not a degraded answer, when Redis fails. */
interface Fallible<Result> {
  readonly resolve: (result: Result) => void
  readonly reject: (error: RateLimitError) => void
}

export interface InspectRequest extends Fallible<Outcome> {
  readonly kind: 'inspect'
  readonly check: Check
}

export interface AmendRequest extends Fallible<boolean> {
  readonly kind: 'amend'
  readonly amendment: Amendment
}

/** Asks for the top of one list, or without a list for the server's eviction policy. */
export interface QueryRequest extends Fallible<Reply> {
  readonly kind: 'query'
  readonly tag: number
  readonly list: { readonly scope: string; readonly count: number } | undefined
}

/**
 * A batch is full at this weight, which keeps a script call to about a millisecond. A request
 * weighs at least 1 for each of its checks, so a place in a batch fits in a byte.
 */
export const BATCH_WEIGHT = 128

/** Roughly the time that a request takes in Redis, in plain checks. `previous` is the one before. */
export function weightOf(request: Request, previous: Request | undefined): number {
  if (request.kind === 'check' || request.kind === 'inspect') return checkWeight(request.check)
  if (request.kind === 'group') return request.checks.reduce((sum, c) => sum + checkWeight(c), 0)
  if (request.kind === 'query') return BATCH_WEIGHT

  const { amendment } = request
  if (amendment.kind === 'countRefusals') return BATCH_WEIGHT
  if (amendment.kind === 'release' || amendment.kind === 'renew') {
    return Math.ceil(amendment.receipt.units / 2)
  }
  if (!isLogCredit(request)) return 2
  // A log's credit rewrites up to a thousand entries, but credits in a row share one rewrite.
  const sharesRewrite =
    isLogCredit(previous) && checkOf(previous.amendment).key === checkOf(amendment).key
  return sharesRewrite ? 1 : BATCH_WEIGHT / 4
}

/** The number of callers' checks that wait on it. */
export function sizeOf(request: Request): number {
  return request.kind === 'group' ? request.checks.length : 1
}

export function checksOf(request: Request): readonly Check[] {
  if (request.kind === 'group') return request.checks
  if (request.kind === 'query') return []
  return [request.kind === 'amend' ? checkOf(request.amendment) : request.check]
}

function checkWeight({ rule, cost }: Check): number {
  const { isSortedSet, holdsSlots } = rule.algorithm
  if (holdsSlots) return 1 + Math.floor(Math.min(cost, rule.algorithm.maxLimit) / 2)
  return isSortedSet || rule.banLengthsMs.length > 0 ? 2 : 1
}

function isLogCredit(request: Request | undefined): request is AmendRequest {
  if (request?.kind !== 'amend' || request.amendment.kind !== 'settle') return false
  const { change, receipt } = request.amendment
  return change < 0 && receipt.check.rule.algorithm.isSortedSet
}
