import { durationMs } from '../input/duration.js'
import { invalid } from '../input/errors.js'
import { type Key, keyId } from '../input/key.js'
import { checkHolding, checkOptions, oneOf, validCost, validName } from '../input/options.js'
import type { Decision } from '../store/decision.js'
import { queues, type RuleSettings } from '../store/rule.js'
import { type Check, createCheck, isStore, type Mode } from '../store/store.js'
import { amend, settle } from './amend.js'
import { denialsOf } from './denials.js'
import { isObserved, publish } from './diagnostics.js'
import { deliver, deliverOnTime } from './hold.js'
import type { CheckOptions, ConsumeOptions, Limiter, LimiterOptions } from './limiter.js'
import { waitInLine } from './line.js'
import { Rulebook, rulebooks } from './rulebook.js'

const SETTINGS = [
  'store',
  'name',
  'policy',
  'whenUnavailable',
  'banFor',
  'shadow',
  'rememberDenials',
]
const PEEK_OPTIONS = ['cost', 'policy']
const CONSUME_OPTIONS = [...PEEK_OPTIONS, 'hold', 'signal']
const WAIT_OPTIONS = [...PEEK_OPTIONS, 'timeout', 'signal']

/**
 * Limits keys by a policy, counting in a store.
 *
 * @example
 * const api = createLimiter({ store, name: 'api', policy: tokenBucket({ limit: 100, window: '1m' }) })
 * const { allowed, retryAfterMs } = await api.consume('user:42')
 */
export function createLimiter(options: LimiterOptions): Limiter {
  checkOptions('createLimiter', options, SETTINGS)
  const settings = parseSettings(options)
  const { store, name, shadow } = settings
  const rulebook = new Rulebook(settings, options.policy)
  const rememberMs = optionalMs('rememberDenials', options.rememberDenials)
  const denials = rememberMs > 0 ? denialsOf(store) : undefined

  function checkOf(mode: Mode, key: Key, { cost = 1, policy }: CheckOptions): Check {
    return createCheck(rulebook.ruleFor(policy), keyId(key), mode, validCost(cost))
  }

  /** The usual call returns the store's own promise: each further one costs as much as a check. */
  function consume(key: Key, call: ConsumeOptions): Promise<Decision> {
    if (call !== DEFAULTS) {
      checkOptions('consume', call, CONSUME_OPTIONS)
      checkHolding(call)
    }
    const check = checkOf('consume', key, call)
    const { hold = true, signal } = call
    signal?.throwIfAborted()

    let answer = denials ? denials.decide(check, rememberMs) : store.decide(check)
    if (isObserved()) answer = answer.then((decision) => publish('consume', check, decision))
    if (signal) return answer.then((decision) => deliver(decision, [decision], hold, signal))
    return hold && queues(check.rule) ? answer.then(deliverOnTime) : answer
  }

  const limiter: Limiter = Object.freeze<Limiter>({
    name,
    store,
    shadow,
    policy: options.policy,

    consume(key, call = DEFAULTS) {
      try {
        return consume(key, call)
      } catch (error) {
        return Promise.reject(error)
      }
    },

    async peek(key, call = DEFAULTS) {
      checkOptions('peek', call, PEEK_OPTIONS)
      const check = checkOf('peek', key, call)
      return publish('peek', check, await store.decide(check))
    },

    async wait(key, call = {}) {
      checkOptions('wait', call, WAIT_OPTIONS)
      checkHolding(call)
      const check = checkOf('wait', key, call)
      const { timeout, signal } = call
      const timeoutMs = timeout === undefined ? Infinity : durationMs('timeout', timeout, 0)
      signal?.throwIfAborted()
      const decision = publish('wait', check, await waitInLine(check, timeoutMs, signal))
      return deliver(decision, [decision], true, signal)
    },

    settle,
    refund: (decision) => settle(decision, 0),

    async ban(key, duration) {
      if (settings.banForMs === 0) {
        const remedy = 'Only a limiter that has banFor looks for bans: set it to use ban().'
        throw invalid('INVALID_OPTION', `banFor of limiter '${name}'`, undefined, remedy)
      }
      const { rule, key: id } = checkOf('peek', key, DEFAULTS)
      await amend(rule, id, store.ban(rule, id, durationMs('duration of a ban', duration)))
    },

    async reset(key, call = DEFAULTS) {
      checkOptions('reset', call, ['policy'])
      const { rule, key: id } = checkOf('peek', key, call)
      await amend(rule, id, store.reset(rule, id))
    },
  })
  rulebooks.set(limiter, rulebook)
  return limiter
}

const DEFAULTS: ConsumeOptions = {}

function parseSettings(options: LimiterOptions): RuleSettings {
  const { store, whenUnavailable = 'local', shadow = false } = options
  if (!isStore(store)) {
    const remedy = 'Pass ioredisStore(client), nodeRedisStore(client) or memoryStore().'
    throw invalid('INVALID_OPTION', 'store', store, remedy)
  }
  return {
    store,
    name: validName(options.name),
    shadow: oneOf('shadow', shadow, [true, false]),
    whenUnavailable: oneOf('whenUnavailable', whenUnavailable, ['local', 'allow', 'deny']),
    banForMs: optionalMs('banFor', options.banFor),
  }
}

function optionalMs(what: string, duration: string | undefined): number {
  return duration === undefined ? 0 : durationMs(what, duration)
}
