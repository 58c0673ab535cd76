// The logic that every HTTP adapter shares. It reads a request only through a reader, and writes
// headers only into the request's report, so it needs neither Node's objects nor Fetch's.
import {
  consumeAll,
  type Decision,
  type Entry,
  holdsCaller,
  holdsSlot,
  longestDenial,
} from '../index.js'
import { attachFindClient } from './address/client-key.js'
import { createFindClient, NO_ADDRESS, NO_PROXY } from './address/find-client.js'
import type { Forwarding } from './address/trust.js'
import { type OpenCharge, releaseSlots } from './charges.js'
import { type Limit, parseLimits } from './limits.js'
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
  const canSkipSome = limits.some(({ skip }) => skip)

  // This runs on every request, so it awaits only what really is a promise.
  async function check(context: Context, request: Request, response: Response): Promise<Verdict> {
    if (hasAddressOptions) attachFindClient(request, findClient)
    const isExempt = skipAll?.(context)
    if (isPromise(isExempt) ? await isExempt : isExempt) return unchecked(response)

    const applied = canSkipSome ? [] : limits
    // An empty array would grow to seventeen places at its first push, and one entry is usual.
    let entries: Entry[] | undefined
    let mayWait = false
    for (const limit of limits) {
      const isSkipped = limit.skip?.(context)
      if (isPromise(isSkipped) ? await isSkipped : isSkipped) continue
      let key = typeof limit.key === 'function' ? limit.key(context) : limit.key
      if (isPromise(key)) key = await key
      if (key === undefined || key === null || key === '') {
        key = findClient(request, forwarding ? forwarding(context) : NO_PROXY)
      }
      // Resetting the connection must not move a client to another allowance.
      if (key === NO_ADDRESS && binding.hasLostAddress(request)) return drop(response)
      let cost = typeof limit.cost === 'function' ? limit.cost(context) : limit.cost
      if (isPromise(cost)) cost = await cost
      let policy = typeof limit.policy === 'function' ? limit.policy(context) : limit.policy
      if (isPromise(policy)) policy = await policy
      mayWait ||= holdsCaller(limit.limiter, policy)
      const entry = { limiter: limit.limiter, key, cost, policy }
      if (entries) entries.push(entry)
      else entries = [entry]
      if (canSkipSome) applied.push(limit)
    }
    if (!entries) return unchecked(response)

    const result = await (mayWait ? chargeWhileConnected(entries, request) : charge(entries))
    if (result === undefined) return drop(response)
    const decisions = 'decisions' in result ? result.decisions : [result]
    return conclude(applied, entries, decisions, mayWait, request, response)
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
    applied: readonly Limit<Context>[],
    entries: readonly Entry[],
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
      const { limiter, count } = applied[index] as Limit<Context>
      const isSlot = holdsSlot(limiter, entries[index]?.policy)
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

  return { check, findClient, limits }
}

function charge(
  entries: Entry[],
  signal?: AbortSignal,
): Promise<Decision | { decisions: readonly Decision[] }> {
  if (entries.length > 1) return consumeAll(entries, { signal })
  const { limiter, key, cost, policy } = entries[0] as Entry
  const isPlain = cost === undefined && policy === undefined && signal === undefined
  return limiter.consume(key, isPlain ? undefined : { cost, policy, signal })
}

function isEnforcedSlot({ isSlot, limiter }: OpenCharge): boolean {
  return isSlot && !limiter.shadow
}

function isPromise<Value>(value: Value | PromiseLike<Value>): value is PromiseLike<Value> {
  return typeof (value as PromiseLike<Value> | undefined)?.then === 'function'
}
