import { durationMs } from '../input/duration.js'
import { invalid } from '../input/errors.js'
import { type Key, keyId } from '../input/key.js'
import {
  checkHolding,
  checkOptions,
  oneOf,
  validCost,
  validName,
  wholeNumber,
} from '../input/options.js'
import type { Decision } from '../store/decision.js'
import type { RuleSettings } from '../store/rule.js'
import { isStore } from '../store/store.js'
import { createDecider } from './consume.js'
import { publishDecision, startTiming } from './diagnostics.js'
import type { ConsumeOptions, Limiter, LimiterOptions } from './limiter.js'
import { CORE, LimiterCore } from './limiter-core.js'
import { createOperations } from './operate.js'
import { receiptText, release, settle } from './settle.js'
import { deliverOne } from './waiting/deliver.js'
import { waitForAdmission } from './waiting/wait.js'

const SETTINGS = [
  ...['store', 'name', 'policy', 'whenUnavailable', 'banFor', 'shadow'],
  ...['rememberDenials', 'prefetch', 'trackRefusals'],
]
const PEEK_OPTIONS = ['cost', 'atLeast', 'policy']
const CONSUME_OPTIONS = [...PEEK_OPTIONS, 'hold', 'signal']
const WAIT_OPTIONS = [...PEEK_OPTIONS, 'timeout', 'signal']
const DEFAULTS: ConsumeOptions = {}
const MAX_BAN_LENGTHS = 16
const MAX_PREFETCH_MS = 60_000

/**
 * Limits keys by a policy, counting in a store.
 *
 * @example
 * const api = createLimiter({ store, name: 'api', policy: tokenBucket({ limit: 100, window: '1m' }) })
 * const { allowed, retryAfterMs } = await api.consume('user:42')
 */
export function createLimiter(options: LimiterOptions): Limiter {
  checkOptions('createLimiter', options, SETTINGS)
  const { store, policy, rememberDenials, trackRefusals = false } = options
  if (!isStore(store)) {
    const remedy = 'Pass ioredisStore(client), nodeRedisStore(client) or memoryStore().'
    throw invalid('INVALID_OPTION', 'store', store, remedy)
  }
  const settings = parseSettings(options)
  const tracksRefusals = oneOf('trackRefusals', trackRefusals, [true, false])
  const core = new LimiterCore(store, settings, policy, tracksRefusals)
  const rememberMs =
    rememberDenials === undefined ? 0 : durationMs('rememberDenials', rememberDenials)
  const prefetchMs = parsePrefetch(core, options.prefetch)
  const decide = createDecider(core, rememberMs, prefetchMs)
  const { usual } = core.rules
  const { holdsSlots, followsCalendar } = usual.algorithm
  const needsCheck = rememberMs > 0 || prefetchMs > 0 || holdsSlots || followsCalendar
  const consumeOne = needsCheck ? undefined : store.consumeOne

  function consume(key: Key, call: ConsumeOptions): Promise<Decision> {
    if (call !== DEFAULTS) {
      checkOptions('consume', call, CONSUME_OPTIONS)
      checkHolding(call)
    }
    const check = core.checkFor('consume', key, call)
    const { hold = true, signal } = call
    signal?.throwIfAborted()
    const answer = decide(check)
    const mayWait = signal || (hold && check.rule.holdsCaller)
    return mayWait ? deliverOne(core.local, check, answer, hold, signal) : answer
  }

  const limiter: Limiter = {
    name: settings.name,
    store,
    shadow: settings.shadow,
    policy,

    consume(key, call = DEFAULTS) {
      try {
        if (!consumeOne) return consume(key, call)
        const isPlain = call === DEFAULTS ? !usual.holdsCaller : onlyDeclinesHolding(call)
        if (!isPlain || startTiming() !== undefined) return consume(key, call)
        const id = keyId(key)
        store.lifecycle.throwIfClosed()
        const decision = consumeOne(usual, id, core.observe)
        // Reading a field shows V8 the decision's class, so it need not search it for a `then`.
        void decision.allowed
        return Promise.resolve(decision)
      } catch (error) {
        return Promise.reject(error)
      }
    },

    async peek(key, call = DEFAULTS) {
      checkOptions('peek', call, PEEK_OPTIONS)
      const [check, startedAt] = [core.checkFor('peek', key, call), startTiming()]
      return publishDecision(check, await store.decide(check), startedAt)
    },

    async wait(key, call = {}) {
      checkOptions('wait', call, WAIT_OPTIONS)
      const group = { cores: [core], checks: [core.checkFor('wait', key, call)] }
      return (await waitForAdmission(group, call))[0] as Decision
    },

    async charge(key, cost, call = DEFAULTS) {
      checkOptions('charge', call, ['policy'])
      const check = core.checkFor('charge', key, { cost: validCost(cost), policy: call.policy })
      const { holdsSlots, maxLimit } = check.rule.algorithm
      if (holdsSlots) wholeNumber('cost', cost, 0, maxLimit, 'INVALID_COST')
      const startedAt = startTiming()
      const decision = await store.decide(check, core.observe)
      core.local.denials.forget(settings.name, check.key)
      if (decision.remaining === 0) core.local.dropPrefetched(settings.name, check.key)
      return publishDecision(check, decision, startedAt)
    },

    receipt: (decision) => receiptText(core, decision),
    settle: (target, actualCost) => settle(core, target, actualCost),
    refund: (target) => settle(core, target, 0),
    release: (target) => release(core, target),
    ...createOperations(core),
  }
  return Object.freeze(Object.defineProperty(limiter, CORE, { value: core }))
}

function onlyDeclinesHolding(call: ConsumeOptions): boolean {
  for (const name in call) if (name !== 'hold') return false
  // An option may also be a getter on the object's class, which that loop does not see.
  return (
    call?.hold === false && (call.cost ?? call.atLeast ?? call.policy ?? call.signal) === undefined
  )
}

function parseSettings(options: LimiterOptions): RuleSettings {
  const { whenUnavailable = 'local', shadow = false, banFor } = options
  const lengths = banFor === undefined ? [] : [banFor].flat()
  if (Array.isArray(banFor) && (lengths.length === 0 || lengths.length > MAX_BAN_LENGTHS)) {
    const remedy = `Give 1 to ${MAX_BAN_LENGTHS} lengths, such as ['1m', '15m', '1d'].`
    throw invalid('INVALID_OPTION', 'number of lengths in banFor', lengths.length, remedy)
  }
  return {
    name: validName(options.name),
    shadow: oneOf('shadow', shadow, [true, false]),
    whenUnavailable: oneOf('whenUnavailable', whenUnavailable, ['local', 'allow', 'deny']),
    banLengthsMs: lengths.map((length) => durationMs('banFor', length)),
  }
}

function parsePrefetch({ rules }: LimiterCore, prefetch: LimiterOptions['prefetch']): number {
  if (prefetch === undefined) return 0
  const { algorithm, policy } = rules.usual
  if (algorithm.delaysCallers || algorithm.holdsSlots) {
    const remedy = `Leave it out: a ${policy.algorithm} policy can't be charged ahead.`
    throw invalid('INVALID_OPTION', 'prefetch', prefetch, remedy)
  }
  const prefetchMs = durationMs('prefetch', prefetch)
  if (prefetchMs <= MAX_PREFETCH_MS) return prefetchMs
  throw invalid('INVALID_DURATION', 'prefetch', prefetch, 'Use 1ms to 1 minute.')
}
