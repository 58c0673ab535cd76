import {
  checkOptions,
  invalid,
  isLimiter,
  type Key,
  type Limiter,
  type Store,
  type WhenUnavailable,
} from '@rl/core'
import type { GraphQLFieldResolver } from 'graphql'
import type { Awaitable } from './operation/awaitable.js'
import { wholeNumber } from './schema/declarations.js'

/** The values of the directive's enum, which `fields` and `extensions` use too. */
export type RateLimitAlgorithm =
  'FIXED_WINDOW' | 'SLIDING_LOG' | 'SLIDING_WINDOW' | 'TOKEN_BUCKET' | 'LEAKY_BUCKET'

/** The arguments of `@rateLimit`, for `fields` and `extensions.rateLimit`. */
export interface FieldLimit {
  limit?: number
  window?: string
  /** Default `'SLIDING_WINDOW'`. */
  algorithm?: RateLimitAlgorithm
  /** A name in `limiters`, in place of the three above. */
  limiter?: string
  /** `'caller'` (the default), `'global'`, `'args.<path>'`, `'parent.<path>'` or a name in `keys`. */
  by?: string | readonly string[]
  /** Fields that name one bucket share its count. */
  bucket?: string
  /** Units per execution. Default 1. */
  cost?: number
  /** An argument whose value or length multiplies the cost. */
  costArg?: string
}

type Identity = Awaitable<Key | null | undefined>

/**
 * Works out a key from a resolver's first three arguments. It is a method's type, so that your own
 * function can declare narrower ones.
 */
export type KeyFunction<Context> = {
  key(parent: unknown, args: Record<string, unknown>, context: Context): Identity
}['key']

/** A budget over `@cost` and `@listSize`. */
export interface CostOptions {
  /** Holds each caller's points. */
  limiter: Limiter
  /** An operation whose estimate is higher is refused, whatever its caller has left. */
  maxPerOperation?: number
  /** The length assumed for a list that `@listSize` does not size. Default 10. */
  defaultListSize?: number
}

/** The options of `createGraphQLLimits`. */
export interface GraphQLLimitsOptions<Context> {
  /** Counts the limits that give their own `limit` and `window`. */
  store?: Store
  /** Who is calling. Returning nothing is an error, never a shared count. */
  identify: (context: Context) => Identity
  /** Limiters that `@rateLimit(limiter:)` can name. */
  limiters?: Record<string, Limiter>
  /** Key functions that `@rateLimit(by:)` can name. */
  keys?: Record<string, KeyFunction<Context>>
  /** Frees a request from every limit and from the budget. */
  skip?: (context: Context) => Awaitable<boolean | undefined>
  /** For the limits that `store` counts. Default `'local'`. */
  whenUnavailable?: WhenUnavailable
  /** Limits by coordinate: `'Type.field'` or `'Type.*'`. `false` is `@skipRateLimit`. */
  fields?: Record<string, FieldLimit | readonly FieldLimit[] | false>
  cost?: CostOptions
  /** Your server's own default resolver, for limited fields that have no resolver. */
  fieldResolver?: GraphQLFieldResolver<unknown, Context>
}

/** Past the public function, the context's type no longer matters. */
export type Options = GraphQLLimitsOptions<unknown>

const NAMES = [
  'store',
  'identify',
  'limiters',
  'keys',
  'skip',
  'whenUnavailable',
  'fields',
  'cost',
  'fieldResolver',
]

export function checkLimitsOptions(options: Options): void {
  checkOptions('createGraphQLLimits', options, NAMES)
  const { identify, skip, fieldResolver, limiters = {}, keys = {}, cost } = options
  checkFunction('identify', identify)
  if (skip !== undefined) checkFunction('skip', skip)
  if (fieldResolver !== undefined) checkFunction('fieldResolver', fieldResolver)
  for (const [name, limiter] of Object.entries(limiters)) checkLimiter(`limiters.${name}`, limiter)
  for (const [name, key] of Object.entries(keys)) {
    checkFunction(`keys.${name}`, key)
    if (/^(caller$|global$|args\.|parent\.)/.test(name)) {
      throw invalid('INVALID_OPTION', 'name in keys', name, 'It is built in; choose another.')
    }
  }
  if (cost === undefined) return
  checkOptions('cost', cost, ['limiter', 'maxPerOperation', 'defaultListSize'])
  checkLimiter('cost.limiter', cost.limiter)
  for (const name of ['maxPerOperation', 'defaultListSize'] as const) {
    if (cost[name] !== undefined) wholeNumber(`cost.${name}`, cost[name])
  }
}

function checkFunction(what: string, value: unknown): void {
  if (typeof value !== 'function') throw invalid('INVALID_OPTION', what, value, 'Pass a function.')
}

function checkLimiter(what: string, value: unknown): void {
  if (!isLimiter(value)) throw invalid('INVALID_OPTION', what, value, 'Use createLimiter().')
}
