import type { Decision, Limiter } from '@rl/core'
import {
  type ExecutionArgs,
  type FragmentDefinitionNode,
  type GraphQLSchema,
  getVariableValues,
  Kind,
  type OperationDefinitionNode,
} from 'graphql'
import { Caller } from '../operation/caller.js'
import type { Scope } from '../operation/collect-fields.js'
import { denialError, tooExpensive } from '../operation/errors.js'
import type { Operation } from '../operation/operation.js'
import type { CostOptions, Options } from '../options.js'
import { actualCost } from './actual.js'
import type { RequestScope } from './arguments.js'
import { Estimator } from './estimate.js'
import type { ValuePlan } from './plan.js'
import { Prices } from './prices.js'

/** A response's `extensions.cost`. */
export interface CostReport {
  requestedQueryCost: number
  actualQueryCost: number
  /** The caller's points; `restoreRate` is per second. Left out of a publicly cacheable response. */
  throttleStatus?: { maximumAvailable: number; currentlyAvailable: number; restoreRate: number }
}

type Request = Pick<ExecutionArgs, 'schema' | 'document' | 'variableValues' | 'contextValue'>

/** Charges an operation's estimate before it runs. */
export class Budget {
  private readonly prices = new WeakMap<GraphQLSchema, Prices>()

  constructor(
    private readonly options: Options,
    private readonly cost: CostOptions,
  ) {}

  pricesOf(schema: GraphQLSchema): Prices {
    const prices = this.prices.get(schema) ?? new Prices(schema)
    this.prices.set(schema, prices)
    return prices
  }

  /** Rejects to refuse. Gives nothing if the request is skipped, or graphql is going to refuse it. */
  async reserve(
    operation: Operation,
    node: OperationDefinitionNode,
    request: Request,
  ): Promise<Reservation | undefined> {
    const { limiter, maxPerOperation = Infinity, defaultListSize = 10 } = this.cost
    const caller = new Caller(this.options, request.contextValue)
    if (await caller.skipped) {
      operation.isAdmitted = true
      return undefined
    }
    const scope = scopeOf(node, request)
    if (!scope) return undefined

    const plan = new Estimator(scope, this.pricesOf(request.schema), defaultListSize).plan(node)
    const { estimate } = plan
    // No wait helps an estimate that is more than the whole budget.
    const maxCost = Math.min(maxPerOperation, limiter.shadow ? Infinity : limiter.policy.capacity)
    if (estimate > maxCost) {
      const message = `The operation's estimated cost is ${estimate}; the most allowed is ${maxCost}.`
      throw tooExpensive(message, { requestedQueryCost: estimate, maxCost })
    }

    const decision = await limiter.consume(await caller.key(), { cost: estimate })
    if (!decision.allowed) {
      operation.deny(decision)
      throw denialError(decision)
    }
    operation.isAdmitted = true
    return new Reservation(limiter, decision, plan)
  }
}

/** An estimate that has been charged. */
export class Reservation {
  constructor(
    private readonly limiter: Limiter,
    private readonly decision: Decision,
    private readonly plan: ValuePlan,
  ) {}

  /** An error can null out work that was done, so a response with one gets no refund. */
  settle(result: { data?: unknown; errors?: readonly unknown[] }): Promise<CostReport> {
    const measured = actualCost(this.plan, result.data)
    return this.settleAt(result.errors?.length ? Math.max(measured, this.plan.estimate) : measured)
  }

  async settleAt(actual = this.plan.estimate): Promise<CostReport> {
    const { limiter, decision } = this
    const { estimate } = this.plan
    if (actual !== estimate) await limiter.settle(decision, actual)
    const { capacity, limit, windowMs } = limiter.policy
    const left = decision.remaining + (decision.reason ? 0 : estimate - actual)
    return {
      requestedQueryCost: estimate,
      actualQueryCost: actual,
      throttleStatus: {
        maximumAvailable: capacity,
        currentlyAvailable: Math.max(0, Math.min(left, capacity)),
        restoreRate: (limit * 1000) / windowMs,
      },
    }
  }
}

function scopeOf(node: OperationDefinitionNode, request: Request): RequestScope | undefined {
  const { schema, document } = request
  const sentVariables = request.variableValues ?? {}
  // graphql 16 gives `coerced`, and 17 `variableValues`.
  const read: Partial<Record<'coerced' | 'variableValues', Scope['variableValues']>> =
    getVariableValues(schema, node.variableDefinitions ?? [], sentVariables, { maxErrors: 1 })
  const variableValues = read.variableValues ?? read.coerced
  if (!variableValues) return undefined

  const fragments: Record<string, FragmentDefinitionNode> = Object.create(null)
  for (const definition of document.definitions) {
    if (definition.kind === Kind.FRAGMENT_DEFINITION) fragments[definition.name.value] = definition
  }
  return { schema, fragments, variableValues, sentVariables }
}
