import {
  checkOptions,
  invalid,
  isLimiter,
  isPolicy,
  type Key,
  keyId,
  type Limiter,
  type Policy,
} from '../index.js'
import { oneOf, validCost } from '../input/options.js'

/** A function of the request, sync or async. */
export type FromRequest<Context, Value> = (context: Context) => Value | PromiseLike<Value>

/** The requests that keep their charge. A failure is a throw or a status from 400. */
export type Count = 'all' | 'failed' | 'succeeded'

/** One limit on a request. */
export interface Limit<Context> {
  limiter: Limiter
  /** Whose allowance to charge. Without one (`undefined`, `null` or `''`), the client's address. */
  key?: Key | FromRequest<Context, Key | null | undefined>
  /** Units to charge. Default 1. */
  cost?: number | FromRequest<Context, number | undefined>
  /** Replaces the limiter's own policy. */
  policy?: Policy | FromRequest<Context, Policy | undefined>
  /** Every request is charged first; those that don't count are refunded. Default `'all'`. */
  count?: Count
}

/** One limit inline, or several that are charged all or nothing. */
export type Limits<Context> =
  | (Limit<Context> & { limits?: undefined })
  | ({ limits: readonly Limit<Context>[] } & { [Name in keyof Limit<Context>]?: undefined })

export const LIMIT_OPTIONS = ['limiter', 'key', 'cost', 'policy', 'count'] as const

const COUNTS: readonly Count[] = ['all', 'failed', 'succeeded']
const MAX_LIMITS = 100

/** Validates all that is known before the first request, and gives the limits as a list. */
export function parseLimits<Context>(options: Limits<Context>): Limit<Context>[] {
  if (options.limits === undefined) return [parseLimit(options, '')]

  const { limits } = options
  if (!Array.isArray(limits) || limits.length === 0 || limits.length > MAX_LIMITS) {
    const remedy = `Give a list of 1 to ${MAX_LIMITS} limits, such as [{ limiter }].`
    throw invalid('INVALID_OPTION', 'limits', limits, remedy)
  }
  for (const name of LIMIT_OPTIONS) {
    if (options[name] === undefined) continue
    throw invalid('INVALID_OPTION', 'option beside limits', name, 'Move it into an entry.')
  }
  const parsed = limits.map((limit: Limit<Context>, index) => {
    refuseBareLimiter(`limits[${index}]`, limit)
    checkOptions(`limits[${index}]`, limit, LIMIT_OPTIONS)
    return parseLimit(limit, `limits[${index}].`)
  })
  checkGroup(parsed)
  return parsed
}

/** Names the cause when a bare limiter stands where its options belong. */
export function refuseBareLimiter(what: string, options: unknown): void {
  if (!isLimiter(options)) return
  throw invalid('INVALID_OPTION', what, `limiter ${options.name}`, 'Wrap it: { limiter }.')
}

/** Whether a check under this policy may keep its caller waiting. */
export function canHold(limiter: Limiter, policy: Policy = limiter.policy): boolean {
  return policy?.algorithm === 'leakyBucket' && !limiter.shadow
}

function parseLimit<Context>(limit: Limit<Context>, path: string): Limit<Context> {
  const { limiter, key, cost, policy, count = 'all' } = limit
  if (!isLimiter(limiter)) {
    throw invalid('INVALID_OPTION', `${path}limiter`, limiter, 'Make one with createLimiter.')
  }
  if (isConstant(key)) keyId(key as Key)
  if (isConstant(cost)) validCost(cost as number)
  if (isConstant(policy) && !isPolicy(policy)) {
    const remedy = 'Give a policy such as tokenBucket(...), or a function that returns one.'
    throw invalid('INVALID_OPTION', `${path}policy`, policy, remedy)
  }
  return { limiter, key, cost, policy, count: oneOf(`${path}count`, count, COUNTS) }
}

/** What `consumeAll` would refuse on every request is refused once, now. */
function checkGroup<Context>(limits: Limit<Context>[]): void {
  const refuse = (group: Limit<Context>[], rule: string) => {
    const names = group.map(({ limiter }) => limiter.name).join(', ')
    return invalid('INVALID_GROUP', 'limits', names, `${rule}, or use a middleware for each.`)
  }
  if (new Set(limits.map(({ limiter }) => limiter.store)).size > 1) {
    throw refuse(limits, 'Put their limiters on one store')
  }
  const holding = limits.filter(
    ({ limiter, policy }) => typeof policy !== 'function' && canHold(limiter, policy),
  )
  if (holding.length > 1) throw refuse(holding, 'Keep one leaky bucket')
}

function isConstant(value: unknown): boolean {
  return value !== undefined && typeof value !== 'function'
}
