import { invalid } from '@rl/core'
import { type ExecutionArgs, type ExecutionResult, type GraphQLSchema, isSchema } from 'graphql'
import { Budget } from './cost/budget.js'
import { Guards } from './fields/guards.js'
import { installGuards } from './fields/install.js'
import type { Limit } from './fields/limit.js'
import { readLimits } from './fields/read-limits.js'
import { type ResetSubject, resetField } from './fields/reset.js'
import { Operations } from './operation/operation.js'
import { Runner, type SubscribeResult } from './operation/run.js'
import { checkLimitsOptions, type GraphQLLimitsOptions, type Options } from './options.js'

/** Field limits and a cost budget, ready for a server. The functions need no `this`. */
export interface GraphQLLimits<Context = unknown> {
  /** Guards the schema's limited fields, in place, and returns it. Applying twice charges once. */
  apply(schema: GraphQLSchema): GraphQLSchema
  /** graphql's `execute`, with the field limits and the budget. */
  execute(args: ExecutionArgs): Promise<ExecutionResult>
  /** graphql's `subscribe`, with the field limits and the budget. */
  subscribe(args: ExecutionArgs): Promise<SubscribeResult>
  /** Clears a field's counts for one subject, or with none its global ones. */
  reset(coordinate: string, subject?: ResetSubject<Context>): Promise<void>
}

/** What the Apollo plugin needs beyond the public functions. */
interface Internals {
  readonly operations: Operations
  readonly budget: Budget | undefined
}

const internals = new WeakMap<object, Internals>()

/**
 * Sets up `@rateLimit`, and with `cost` a budget over `@cost` and `@listSize`.
 *
 * @example
 * const limits = createGraphQLLimits({
 *   store,
 *   identify: (context: Context) => context.user?.id ?? context.client,
 * })
 */
export function createGraphQLLimits<Context>(
  given: GraphQLLimitsOptions<Context>,
): GraphQLLimits<Context> {
  const options = given as Options
  checkLimitsOptions(options)
  const operations = new Operations()
  const guards = new Guards(options, operations)
  const budget = options.cost && new Budget(options, options.cost)
  const runner = new Runner(operations, budget)
  const applied = new WeakSet<GraphQLSchema>()
  const limitsAt = new Map<string, readonly Limit[]>()

  function apply(schema: GraphQLSchema): GraphQLSchema {
    if (applied.has(schema)) return schema
    if (!isSchema(schema))
      throw invalid('INVALID_SCHEMA', 'schema', schema, 'Pass a GraphQLSchema.')
    const found = readLimits(schema, options)
    budget?.pricesOf(schema)
    installGuards(schema, found, guards, budget !== undefined)
    for (const [coordinate, limits] of found) limitsAt.set(coordinate, limits)
    applied.add(schema)
    return schema
  }

  const limits: GraphQLLimits<Context> = {
    apply,
    execute: async (args) => runner.execute({ ...args, schema: apply(args.schema) }),
    subscribe: async (args) => runner.subscribe({ ...args, schema: apply(args.schema) }),
    reset: (coordinate, subject = {}) =>
      resetField(coordinate, limitsAt.get(coordinate), subject, options),
  }
  internals.set(limits, { operations, budget })
  return limits
}

export function internalsOf(limits: object): Internals {
  const found = internals.get(limits)
  if (found) return found
  throw invalid('INVALID_OPTION', 'limits', limits, 'Pass what createGraphQLLimits returns.')
}
