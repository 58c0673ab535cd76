import { checkOptions, invalid, type Limiter } from '@rl/core'
import type { FieldLimit, Options } from '../options.js'
import { listOf, schemaError, wholeNumber } from '../schema/declarations.js'
import { findSizeArgument, type Input, saturate, sizeOf, valueAt } from '../schema/paths.js'
import type { Buckets } from './buckets.js'
import { type KeyReader, keyReader } from './key.js'

/** A declared limit, with all that can be worked out at start-up. */
export interface Limit {
  readonly limiter: Limiter
  readonly by: readonly string[]
  /** Limits with the same `count` charge the same stored key. */
  readonly count: string
  readonly keyOf: KeyReader
  readonly costOf: (args: Record<string, unknown>) => number
}

/** Where a limit applies. */
export interface Site {
  readonly coordinate: string
  readonly args: readonly Input[]
  readonly defaultBucket: string
}

const NAMES = ['limit', 'window', 'algorithm', 'limiter', 'by', 'bucket', 'cost', 'costArg']
/** The most entries that `consumeAll` takes. */
const MAX_LIMITS = 100

export function compileLimit(
  value: unknown,
  site: Site,
  buckets: Buckets,
  options: Options,
): Limit {
  checkOptions('a rate limit', value, NAMES)
  const declared = value as FieldLimit
  const { bucket } = declared
  if (bucket !== undefined && !(typeof bucket === 'string' && /^[\w.-]{1,100}$/.test(bucket))) {
    throw invalid(
      'INVALID_OPTION',
      'bucket',
      bucket,
      "Use 1 to 100 letters, digits, '.', '_' or '-'.",
    )
  }
  const by = [...new Set(listOf(declared.by ?? 'caller').map(String))].sort()
  if (by.length === 0 || (by.length > 1 && by.includes('global'))) {
    throw schemaError(site.coordinate, "Give by one or more sources, or else 'global' alone.")
  }

  const isNamed = declared.limiter !== undefined
  const limiter = isNamed
    ? buckets.named(declared)
    : buckets.define(bucket ?? site.defaultBucket, declared, by, site.coordinate)
  const partition = isNamed ? bucket : undefined
  return {
    limiter,
    by,
    count: JSON.stringify([declared.limiter, limiter.name, partition, by]),
    keyOf: keyReader(by, partition, site.args, options),
    costOf: costReader(declared, site.args),
  }
}

function costReader({ cost = 1, costArg }: FieldLimit, args: readonly Input[]): Limit['costOf'] {
  wholeNumber('cost', cost)
  if (costArg === undefined) return () => cost
  const path = findSizeArgument('costArg', costArg, args)
  return (values) => saturate(cost * (sizeOf(valueAt(values, path)) || 1))
}

/**
 * The limits of one field, ready to be charged together. A count that is named twice, say by an
 * interface and its implementation, is charged once, at the higher cost.
 */
export function combineLimits(coordinate: string, declared: readonly Limit[]): Limit[] {
  const byCount = new Map<string, Limit>()
  for (const limit of declared) {
    const twin = byCount.get(limit.count)
    const costOf: Limit['costOf'] = twin
      ? (args) => Math.max(twin.costOf(args), limit.costOf(args))
      : limit.costOf
    byCount.set(limit.count, { ...limit, costOf })
  }

  const limits = [...byCount.values()]
  const stores = new Set(limits.map(({ limiter }) => limiter.store))
  if (stores.size > 1) throw schemaError(coordinate, 'The limits of a field must use one store.')
  if (limits.filter(queues).length > 1 || limits.length > MAX_LIMITS) {
    throw schemaError(coordinate, `A field takes up to ${MAX_LIMITS} limits, and one leaky bucket.`)
  }
  return limits
}

export function queues({ limiter }: Limit): boolean {
  return limiter.policy.algorithm === 'leakyBucket'
}
