import {
  checkGroup,
  checkOptions,
  holdsSlot,
  invalid,
  type Limiter,
  oneOf,
  validCost,
} from '@rl/core'
import { badInput } from '../operation/errors.js'
import type { FieldLimit, Options, RateLimitCount } from '../options.js'
import { listOf, schemaError } from '../schema/declarations.js'
import { findSizeArgument, type Input, saturate, sizeOf, valueAt } from '../schema/paths.js'
import { type KeyReader, keyReader } from './key.js'
import type { FieldLimiters } from './limiters.js'

/** A declared limit, with all that can be worked out at start-up. */
export interface Limit {
  readonly limiter: Limiter
  readonly by: readonly string[]
  /** Limits with the same id charge the same stored key. */
  readonly counterId: string
  readonly count: RateLimitCount
  /** An admission must be given back when the resolver ends. */
  readonly holdsSlot: boolean
  readonly keyOf: KeyReader
  readonly costOf: (args: Record<string, unknown>) => number
}

/** Where in the schema a limit applies. */
export interface LimitPlace {
  readonly coordinate: string
  readonly args: readonly Input[]
  readonly defaultBucket: string
}

const ARGUMENT_NAMES = [
  'limit',
  'window',
  'algorithm',
  'limiter',
  'by',
  'bucket',
  'cost',
  'costArg',
  'count',
]
/** The most entries that `consumeAll` takes. */
const MAX_LIMITS = 100

export function compileLimit(
  value: unknown,
  place: LimitPlace,
  limiters: FieldLimiters,
  options: Options,
): Limit {
  checkOptions('a rate limit', value, ARGUMENT_NAMES)
  const declared = value as FieldLimit
  const { bucket } = declared
  if (bucket !== undefined && !(typeof bucket === 'string' && /^[\w.-]{1,100}$/.test(bucket))) {
    const remedy = "Use 1 to 100 letters, digits, '.', '_' or '-'."
    throw invalid('INVALID_OPTION', 'bucket', bucket, remedy)
  }
  const by = [...new Set(listOf(declared.by ?? 'caller').map(String))].sort()
  if (by.length === 0 || (by.length > 1 && by.includes('global'))) {
    throw schemaError(place.coordinate, "Give by one or more sources, or else 'global' alone.")
  }

  const isNamed = declared.limiter !== undefined
  const limiter = isNamed
    ? limiters.named(declared)
    : limiters.forBucket(bucket ?? place.defaultBucket, declared, by, place.coordinate)
  const count = oneOf('count', declared.count ?? 'ALL', ['ALL', 'FAILED', 'SUCCEEDED'] as const)
  if (count !== 'ALL' && holdsSlot(limiter)) {
    const remedy = 'A concurrency slot is given back whatever the outcome, so leave count out.'
    throw invalid('INVALID_OPTION', 'count', count, remedy)
  }
  const partition = isNamed ? bucket : undefined
  return {
    limiter,
    by,
    counterId: JSON.stringify([declared.limiter, limiter.name, partition, by]),
    count,
    holdsSlot: holdsSlot(limiter),
    keyOf: keyReader(by, partition, place.args, options),
    costOf: costReader(declared, place, limiter.shadow),
  }
}

function costReader(
  { cost = 1, costArg }: FieldLimit,
  { args, coordinate }: LimitPlace,
  isShadow: boolean,
): Limit['costOf'] {
  validCost(cost)
  if (costArg === undefined) return () => cost
  const path = findSizeArgument('costArg', costArg, args)
  return (values) => {
    const size = sizeOf(valueAt(values, path)) ?? 1
    // A resolver may take a negative size as "all", for the price of one. A shadow refuses nothing.
    if (size < 0 && !isShadow) {
      throw badInput(
        `Argument "${costArg}" of field "${coordinate}" sets its cost, so it cannot be negative.`,
      )
    }
    return saturate(cost * Math.max(1, saturate(Math.ceil(size))))
  }
}

/** The limits of one field, checked and ready to be charged together. */
export function combineLimits(declared: readonly Limit[]): Limit[] {
  const byCounter = new Map<string, Limit>()
  for (const limit of declared) {
    const earlier = byCounter.get(limit.counterId)
    byCounter.set(limit.counterId, earlier ? stricterOf(earlier, limit) : limit)
  }
  const limits = [...byCounter.values()]
  if (limits.length > MAX_LIMITS) {
    throw invalid('INVALID_GROUP', 'number of limits', limits.length, `Use up to ${MAX_LIMITS}.`)
  }
  checkGroup(limits.map(({ limiter, counterId }) => ({ limiter, key: counterId })))
  return limits
}

/**
 * Two limits can name one counter, as an interface and its implementation may. It is then charged
 * once, at the higher cost, and the charge is kept if either of them would keep it.
 */
function stricterOf(a: Limit, b: Limit): Limit {
  return {
    ...b,
    count: a.count === b.count ? a.count : 'ALL',
    costOf: (args) => Math.max(a.costOf(args), b.costOf(args)),
  }
}
