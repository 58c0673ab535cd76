import type { IncomingMessage, ServerResponse } from 'node:http'
import { checkOptions, consumeAll, type Decision, type Entry } from '../index.js'
import { checkFunction } from '../input/options.js'
import {
  ADDRESS_OPTIONS,
  type AddressOptions,
  type ClientKey,
  createClientKey,
  type Forwarding,
  NO_ADDRESS,
} from './client-key.js'
import { hasLostAddress, whileConnected } from './connection.js'
import { tighter } from './figures.js'
import {
  type HeaderStyle,
  parseHeaderStyle,
  setQuotaHeaders,
  setRefusalHeaders,
} from './headers.js'
import {
  canHold,
  type FromRequest,
  LIMIT_OPTIONS,
  type Limits,
  parseLimits,
  refuseBareLimiter,
} from './limits.js'
import { type Settle, settleByOutcome } from './outcome.js'
import { type Problem, problemFor } from './problem.js'

/** The options of an HTTP adapter. `Context` is what its framework hands to a handler. */
export type GateOptions<Context> = Limits<Context> &
  AddressOptions & {
    /** Lets a request through with no charge and no headers. */
    skip?: FromRequest<Context, boolean | undefined>
    /** Called on a refusal, with the denial that has the longest wait. It may write the response. */
    onLimited?: (context: Context, denial: Decision) => unknown
    /** The quota headers to send. Default `'standard'`. */
    headers?: HeaderStyle
  }

/**
 * What to do with a request. `decisions` has one entry per limit, in order.
 * - `pass`: run the handler. `settle` is there when a limit counts by outcome.
 * - `refuse`: call `onLimited`, and send `problem` unless it answered.
 * - `drop`: the client has gone. Run nothing.
 */
export type Verdict =
  | { action: 'pass'; decisions: readonly Decision[]; settle: Settle | undefined }
  | { action: 'refuse'; decisions: readonly Decision[]; denial: Decision; problem: Problem }
  | { action: 'drop'; decisions: readonly Decision[] }

/** The framework-neutral part of a middleware. */
export interface Gate<Context> {
  /** Charges the request, waits for its turn in a leaky bucket, and sets the response's headers. */
  check(context: Context, request: IncomingMessage, response: ServerResponse): Promise<Verdict>
  /** The key of a request that has no other. */
  clientKey: ClientKey
}

const OPTIONS = [...LIMIT_OPTIONS, 'limits', 'skip', 'onLimited', 'headers', ...ADDRESS_OPTIONS]
const NONE: readonly Decision[] = Object.freeze([])
const SKIPPED: Verdict = { action: 'pass', decisions: NONE, settle: undefined }
const DROPPED: Verdict = { action: 'drop', decisions: NONE }

/**
 * Validates a middleware's options and makes the gate that applies them. `forwarding` reads the
 * framework's own proxy settings, if it has any.
 *
 * @example
 * const gate = createGate<IncomingMessage>({ limiter })
 * const verdict = await gate.check(request, request, response)
 */
export function createGate<Context>(
  options: GateOptions<Context>,
  forwarding?: (context: Context) => Forwarding,
): Gate<Context> {
  refuseBareLimiter('options for rateLimit', options)
  checkOptions('rateLimit', options, OPTIONS)
  checkFunction('skip', options.skip)
  checkFunction('onLimited', options.onLimited)
  const { skip, trustProxy, ipv6Subnet } = options
  const limits = parseLimits<Context>(options)
  const style = parseHeaderStyle(options.headers)
  const clientKey = createClientKey({ trustProxy, ipv6Subnet })
  const countsByOutcome = limits.some(({ count }) => count !== 'all')

  // This runs on every request, so it awaits only what really is a promise.
  async function check(context: Context, request: IncomingMessage, response: ServerResponse) {
    const skipped = skip?.(context)
    if (isPromise(skipped) ? await skipped : skipped) return SKIPPED

    const entries: Entry[] = []
    let holds = false
    for (const limit of limits) {
      let key = typeof limit.key === 'function' ? limit.key(context) : limit.key
      if (isPromise(key)) key = await key
      if (key === undefined || key === null || key === '') {
        key = clientKey(request, forwarding?.(context))
      }
      // Resetting the connection must not move a client to another allowance.
      if (key === NO_ADDRESS && hasLostAddress(request)) return DROPPED
      let cost = typeof limit.cost === 'function' ? limit.cost(context) : limit.cost
      if (isPromise(cost)) cost = await cost
      let policy = typeof limit.policy === 'function' ? limit.policy(context) : limit.policy
      if (isPromise(policy)) policy = await policy
      holds ||= canHold(limit.limiter, policy)
      entries.push({ limiter: limit.limiter, key, cost, policy })
    }

    const result = await (holds
      ? whileConnected(request, (signal) => charge(entries, signal))
      : charge(entries))
    if (result === undefined) return DROPPED
    return conclude('decisions' in result ? result.decisions : [result], request, response)
  }

  function conclude(
    decisions: readonly Decision[],
    request: IncomingMessage,
    response: ServerResponse,
  ): Verdict {
    let allowed = true
    let index = 0
    for (const decision of decisions) {
      allowed &&= decision.allowed
      if (!limits[index++]?.limiter.shadow) setQuotaHeaders(response, decision, style)
    }
    if (allowed) {
      const settle = countsByOutcome
        ? settleByOutcome(limits, decisions, request, response)
        : undefined
      return { action: 'pass', decisions, settle }
    }
    const denials = decisions.filter((decision) => !decision.allowed)
    const denial = denials.reduce(tighter)
    setRefusalHeaders(response, denial)
    return { action: 'refuse', decisions, denial, problem: problemFor(denials) }
  }

  return { check, clientKey }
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

function isPromise<Value>(value: Value | PromiseLike<Value>): value is PromiseLike<Value> {
  return typeof (value as PromiseLike<Value> | undefined)?.then === 'function'
}
