import { type Duration, durationMs } from '../input/duration.js'
import { invalid, type RateLimitError } from '../input/errors.js'
import { checkFunction, checkOptions } from '../input/options.js'
import type { Rule } from '../store/rule.js'
import { type Check, createCheck, type Store } from '../store/store.js'
import { Dispatcher } from './dispatcher.js'
import { Fallback } from './fallback.js'
import { Health } from './health.js'
import { type AmendRequest, CheckRequest } from './request.js'
import type { RedisTransport } from './transport.js'
import { Watchdog } from './watchdog.js'

export interface RedisStoreOptions {
  /** The start of every stored key. Default `'rl'`. */
  prefix?: string
  /** How long Redis has to answer a batch. Default `'500ms'`. */
  timeout?: Duration
  /** Hears of outages and corrupt keys, in place of a process warning. Errors hold no keys. */
  onError?: (error: RateLimitError) => unknown
}

/**
 * A store on Redis, for client adapters. It does no I/O until the first check.
 *
 * @example
 * export const myStore = (client, options) => createRedisStore(myTransport(client), options)
 */
export function createRedisStore(
  transport: RedisTransport,
  options: RedisStoreOptions = {},
): Store {
  checkOptions('a Redis store', options, ['prefix', 'timeout', 'onError'])
  const { prefix = 'rl', timeout = '500ms', onError } = options
  checkFunction('onError', onError)
  if (typeof prefix !== 'string' || !/^[^{}]{1,200}$/.test(prefix)) {
    const remedy = "Use 1 to 200 characters without '{' or '}', which would pick the Cluster slot."
    throw invalid('INVALID_OPTION', 'prefix', prefix, remedy)
  }

  const fallback = new Fallback()
  const watchdog = new Watchdog(durationMs('timeout', timeout))
  const health = new Health(prefix, watchdog.timeoutMs, onError)
  const dispatcher = new Dispatcher(transport, watchdog, health, fallback, prefix)

  function amend(kind: AmendRequest['kind'], check: Check, amount: number) {
    return new Promise<RateLimitError | undefined>((resolve) =>
      dispatcher.submit({ kind, check, amount, resolve }),
    )
  }

  async function amendOrReject(kind: 'ban' | 'reset', rule: Rule, key: string, amount: number) {
    const failure = await amend(kind, createCheck(rule, key, 'peek', 0), amount)
    if (failure) throw failure
  }

  return {
    now: () => performance.now(),
    decide: (check) =>
      new Promise((resolve) => dispatcher.submit(new CheckRequest(check, resolve))),
    decideAll: (checks) => dispatcher.decideAll(checks),
    async settle(check, change) {
      // Redis marks a charge with its time, and the fallback with its meter.
      if (typeof check.charged !== 'number') fallback.settle(check, change)
      else await amend(change < 0 ? 'credit' : 'debit', check, Math.abs(change))
    },
    ban: (rule, key, duration) => amendOrReject('ban', rule, key, duration),
    reset(rule, key) {
      fallback.reset(rule, key)
      return amendOrReject('reset', rule, key, rule.policy.windowMs)
    },
  }
}
