// The logic that every HTTP adapter shares. It reads a request only through a reader, and writes
// headers only into the request's report, so it needs neither Node's objects nor Fetch's.
import {
  consumeAll,
  type Decision,
  type Entry,
  holdsCaller,
  holdsSlot,
  type Key,
  type Limiter,
  longestDenial,
} from '../index.js'
import { attachFindClient } from './address/client-key.js'
import { createFindClient, NO_ADDRESS, NO_PROXY } from './address/find-client.js'
import type { Forwarding } from './address/trust.js'
import { type OpenCharge, releaseSlots } from './charges.js'
import { type Count, type Limit, parseLimits } from './limits.js'
import { type GateOptions, splitOptions } from './options.js'
import { type Problem, problemFor } from './problem.js'
import { NO_DECISIONS, type Report, reportQuota, reportRefusal } from './report.js'
import type { ConnectionReader, RequestReader } from './request.js'

/**
 * What to do with a request.
 * - `pass`: run the handler. `settle` is there if a limit counts by outcome or holds a slot.
 * - `refuse`: call `onLimited`, and send `problem` unless that answered.
 * - `drop`: the client has gone. Keep the framework from running the handler.
 */
export type VerdictOf<Settle> = {
  /** One for each limit that this gate checked, in order. */
  decisions: readonly Decision[]
  /** Those of earlier gates on the same request, followed by `decisions`. */
  allDecisions: readonly Decision[]
} & (
  | { action: 'pass'; settle: Settle | undefined }
  | { action: 'refuse'; denial: Decision; problem: Problem }
  | { action: 'drop' }
)

/** What ties the shared logic to one kind of request and response. */
export interface Binding<Request, Response, Settle>
  extends RequestReader<Request>,
    ConnectionReader<Request> {
  reportOf(response: Response): Report
  setHeaders(response: Response, headers: Report['headers']): void
  /** Takes on the duty to give back an admitted request's open charges. */
  follow(charges: OpenCharge[], request: Request, response: Response): Settle
  /** The request goes no further, so what earlier gates hold for it can go back. */
  abandon?(response: Response): void
}

/** A limit as it applies to one request. */
interface AppliedLimit {
  limiter: Limiter
  count: Count | undefined
  isSlot: boolean
}

type OwnKey = Key | null | undefined

export function createCheck<Context, Request extends object, Response, Settle>(
  options: GateOptions<Context, never>,
  binding: Binding<Request, Response, Settle>,
  forwarding?: (context: Context) => Forwarding,
) {
  type Verdict = VerdictOf<Settle>
  const { headers: style = 'standard', onLimited: _, ...address } = splitOptions(options).shared
  const limits = parseLimits<Context>(options)
  const skipAll = options.limits && options.skip
  const findClient = createFindClient(address, binding)
  const hasAddressOptions = Object.values(address).some((value) => value !== undefined)

  // This runs on every request, so it awaits only what really is a promise.
  async function checkAll(
    context: Context,
    request: Request,
    response: Response,
  ): Promise<Verdict> {
    if (hasAddressOptions) attachFindClient(request, findClient)
    const isExempt = skipAll?.(context)
    if (isPromise(isExempt) ? await isExempt : isExempt) return unchecked(response)

    const applied: AppliedLimit[] = []
    const entries: Entry[] = []
    let mayWait = false
    for (const limit of limits) {
      const isSkipped = limit.skip?.(context)
      if (isPromise(isSkipped) ? await isSkipped : isSkipped) continue
      const own = typeof limit.key === 'function' ? limit.key(context) : limit.key
      const key = keyToCharge(isPromise(own) ? await own : own, context, request)
      if (key === undefined) return drop(response)
      let cost = typeof limit.cost === 'function' ? limit.cost(context) : limit.cost
      if (isPromise(cost)) cost = await cost
      let policy = typeof limit.policy === 'function' ? limit.policy(context) : limit.policy
      if (isPromise(policy)) policy = await policy
      const { limiter, count } = limit
      mayWait ||= holdsCaller(limiter, policy)
      entries.push({ limiter, key, cost, policy })
      applied.push({ limiter, count, isSlot: holdsSlot(limiter, policy) })
    }
    if (entries.length === 0) return unchecked(response)

    const result = await (mayWait ? chargeWhileConnected(entries, request) : charge(entries))
    if (result === undefined) return drop(response)
    const decisions = 'decisions' in result ? result.decisions : [result]
    return conclude(applied, decisions, mayWait, request, response)
  }

  /**
   * Does the same for the usual gate, whose one limit has only a key to work out. Hundreds of
   * requests may wait for Redis at once, and this keeps the least in memory for each of them.
   */
  function createSimpleCheck({ limiter, key: ownKey, count }: Limit<Context>): typeof checkAll {
    const applied = [{ limiter, count, isSlot: holdsSlot(limiter) }]

    function chargeKey(own: OwnKey, context: Context, request: Request, response: Response) {
      const key = keyToCharge(own, context, request)
      if (key === undefined) return Promise.resolve(drop(response))
      return limiter
        .consume(key)
        .then((decision) => conclude(applied, [decision], false, request, response))
    }

    return function checkOne(context, request, response) {
      try {
        if (hasAddressOptions) attachFindClient(request, findClient)
        const own = typeof ownKey === 'function' ? ownKey(context) : ownKey
        if (!isPromise(own)) return chargeKey(own, context, request, response)
        return Promise.resolve(own).then((key) => chargeKey(key, context, request, response))
      } catch (error) {
        return Promise.reject(error)
      }
    }
  }

  /** Falls back to the client's address. Gives `undefined` if the client left before that was read. */
  function keyToCharge(own: OwnKey, context: Context, request: Request): Key | undefined {
    const hasNone = own === undefined || own === null || own === ''
    const key = hasNone ? findClient(request, forwarding ? forwarding(context) : NO_PROXY) : own
    // Resetting the connection must not move a client to another allowance.
    return key === NO_ADDRESS && binding.hasLostAddress(request) ? undefined : key
  }

  /** Gives `undefined` if the client leaves before its turn, which then goes to the next. */
  async function chargeWhileConnected(entries: Entry[], request: Request) {
    if (binding.isGone(request)) return undefined
    const signal = binding.disconnectSignal(request)
    try {
      return await charge(entries, signal)
    } catch (error) {
      if (signal.aborted && error === signal.reason) return undefined
      throw error
    }
  }

  function conclude(
    applied: readonly AppliedLimit[],
    decisions: readonly Decision[],
    mayHaveWaited: boolean,
    request: Request,
    response: Response,
  ): Verdict {
    const report = binding.reportOf(response)
    const allDecisions = report.decisions[0] ? report.decisions.concat(decisions) : decisions
    report.decisions = allDecisions

    let open: OpenCharge[] | undefined
    for (let index = 0; index < decisions.length; index++) {
      const decision = decisions[index] as Decision
      const { limiter, count, isSlot } = applied[index] as AppliedLimit
      if (!limiter.shadow) reportQuota(report, { decision, isConcurrent: isSlot }, style)
      if (!isSlot && count === 'all') continue
      open ??= []
      open.push({ limiter, decision, count, isSlot })
    }
    const denial = longestDenial(decisions)
    if (denial) reportRefusal(report, denial)
    binding.setHeaders(response, report.headers)

    if (denial) {
      const denials = decisions.filter(({ allowed }) => !allowed)
      const ofSlots = open?.filter(({ isSlot }) => isSlot).map(({ decision }) => decision)
      const problem = problemFor(denials, ofSlots ?? NO_DECISIONS)
      return { action: 'refuse', decisions, allDecisions, denial, problem }
    }
    // A turn or a slot is scarce, and is not spent on a client that has left meanwhile.
    if ((mayHaveWaited || open?.some(isEnforcedSlot)) && binding.isGone(request)) {
      if (open) void releaseSlots(open)
      return drop(response)
    }
    const settle = open && binding.follow(open, request, response)
    return { action: 'pass', decisions, allDecisions, settle }
  }

  function unchecked(response: Response): Verdict {
    const allDecisions = binding.reportOf(response).decisions
    return { action: 'pass', decisions: NO_DECISIONS, allDecisions, settle: undefined }
  }

  function drop(response: Response): Verdict {
    binding.abandon?.(response)
    const allDecisions = binding.reportOf(response).decisions
    return { action: 'drop', decisions: NO_DECISIONS, allDecisions }
  }

  const only = limits.length === 1 && !skipAll ? limits.find(isSimple) : undefined
  return { check: only ? createSimpleCheck(only) : checkAll, findClient, limits }
}

function isSimple<Context>({ limiter, cost, policy, skip }: Limit<Context>): boolean {
  return cost === undefined && policy === undefined && !skip && !holdsCaller(limiter)
}

function charge(
  entries: Entry[],
  signal?: AbortSignal,
): Promise<Decision | { decisions: readonly Decision[] }> {
  if (entries.length > 1) return consumeAll(entries, { signal })
  const { limiter, key, cost, policy } = entries[0] as Entry
  return limiter.consume(key, { cost, policy, signal })
}

function isEnforcedSlot({ isSlot, limiter }: OpenCharge): boolean {
  return isSlot && !limiter.shadow
}

function isPromise<Value>(value: Value | PromiseLike<Value>): value is PromiseLike<Value> {
  return typeof (value as PromiseLike<Value> | undefined)?.then === 'function'
}
