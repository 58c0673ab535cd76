// The way in to pricing. `SchemaPrices` reads a schema's weights and size rules once. For each
// operation, `Estimator` builds a price tree from them, and that one tree gives the estimate, the
// list of fields and the actual cost of the response.

import { checkOptions, invalid } from '@rl/core'
import {
  type ExecutionArgs,
  type FragmentDefinitionNode,
  GraphQLError,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  getOperationAST,
  getVariableValues,
  Kind,
  type OperationDefinitionNode,
  versionInfo,
} from 'graphql'
import { documentOf } from '../operation/collect-fields.js'
import { badInput } from '../operation/errors.js'
import { checkSchema } from '../schema/declarations.js'
import { actualCost } from './actual-cost.js'
import type { RequestContext } from './arguments.js'
import { breakDown, type FieldCost } from './breakdown.js'
import { StepCounter } from './effort.js'
import { Estimator } from './estimator.js'
import { wholePoints } from './price-tree.js'
import { type PricingOptions, parsePricingOptions } from './pricing-options.js'
import { SchemaPrices } from './schema-prices.js'

export type { FieldCost }

/**
 * The operation that `limits.estimate` prices, as graphql's `execute` would take it.
 *
 * @example
 * const request: EstimateRequest = { schema, document: parse('{ books(first: 50) { title } }') }
 */
export type EstimateRequest = Pick<
  ExecutionArgs,
  'schema' | 'document' | 'variableValues' | 'operationName'
>

/**
 * What `limits.estimate` gives.
 *
 * @example
 * const { cost, fields }: CostEstimate = limits.estimate({ schema, document })
 */
export interface CostEstimate {
  /** The points that the operation would be charged before it runs. */
  cost: number
  /** The fields that cost anything, outer ones first, and 1,000 at most. */
  fields: FieldCost[]
}

export interface PricedOperation {
  readonly refusal?: undefined
  /** The most that it costs while its lists keep to their sizes. */
  readonly estimate: number
  /** The least that it costs, even if no resolver runs. */
  readonly minimumCost: number
  /** The price of the work of pricing it, which is owed even if it is then refused. */
  readonly pricingCost: number
  /** The cost of a response's `data`, which may be incomplete. */
  actualCost(data: unknown): number
  fields(): FieldCost[]
}

/** An operation that can't be priced, and so must not run. */
export interface RefusedOperation {
  readonly refusal: GraphQLError
  readonly pricingCost: number
}

/** Says what operations cost. It knows nothing of callers or their budgets. */
export class Pricer {
  private readonly options: Required<PricingOptions>
  private readonly prices = new WeakMap<GraphQLSchema, SchemaPrices>()

  constructor(options: PricingOptions) {
    this.options = parsePricingOptions(options)
  }

  /** Reads a schema's prices now, so that a mistake in them is found at start-up. */
  prepare(schema: GraphQLSchema): void {
    this.pricesOf(schema)
  }

  /** Gives nothing if the variables are not valid, because graphql will refuse those itself. */
  price(
    request: EstimateRequest,
    operation: OperationDefinitionNode,
  ): PricedOperation | RefusedOperation | undefined {
    const context = contextOf(request, operation)
    return context instanceof GraphQLError ? undefined : this.priceIn(context, operation)
  }

  /** Prices the operation that a resolver is running in. Its variables are already coerced. */
  priceResolving(info: GraphQLResolveInfo): PricedOperation | RefusedOperation {
    const { schema, fragments, variableValues } = documentOf(info)
    // What the client sent is gone, and the coerced values are the nearest to it.
    const coerced = versionInfo.major < 17 ? variableValues : variableValues.coerced
    const sentVariables = coerced as RequestContext['sentVariables']
    return this.priceIn({ schema, fragments, variableValues, sentVariables }, info.operation)
  }

  /** Throws the error that would refuse an operation that can't be priced. */
  estimate(request: EstimateRequest): CostEstimate {
    const operation = operationOf(request)
    const context = contextOf(request, operation)
    if (context instanceof GraphQLError) throw context
    const priced = this.priceIn(context, operation)
    if (priced.refusal) throw priced.refusal
    return { cost: priced.estimate, fields: priced.fields() }
  }

  private priceIn(
    context: RequestContext,
    operation: OperationDefinitionNode,
  ): PricedOperation | RefusedOperation {
    const steps = new StepCounter()
    const estimator = new Estimator(context, this.pricesOf(context.schema), steps)
    try {
      const root = estimator.priceOperation(operation)
      const minimumCost = Math.max(1, steps.cost)
      return {
        estimate: Math.max(minimumCost, wholePoints(root.estimate)),
        minimumCost,
        pricingCost: steps.cost,
        actualCost: (data) => Math.max(minimumCost, actualCost(root, data)),
        fields: () => breakDown(root),
      }
    } catch (error) {
      if (!(error instanceof GraphQLError)) throw error
      // An error with no code is graphql's own, about an argument such as a null for `Int!`.
      const refusal = error.extensions.code ? error : badInput(error.message, error.nodes)
      return { refusal, pricingCost: steps.cost }
    }
  }

  private pricesOf(schema: GraphQLSchema): SchemaPrices {
    return this.prices.getOrInsertComputed(schema, () => new SchemaPrices(schema, this.options))
  }
}

/** All that graphql's `execute` takes, so that its arguments can be passed on as they are. */
const REQUEST_NAMES = [
  ...['schema', 'document', 'variableValues', 'operationName'],
  ...['rootValue', 'contextValue', 'fieldResolver', 'typeResolver', 'subscribeFieldResolver'],
  'options',
]

function operationOf(request: EstimateRequest): OperationDefinitionNode {
  checkOptions('limits.estimate', request, REQUEST_NAMES)
  const { schema, document, operationName } = request
  checkSchema(schema)
  if (document?.kind !== Kind.DOCUMENT) {
    throw invalid('INVALID_OPTION', 'document', document, "Pass what graphql's parse() returns.")
  }
  const operation = getOperationAST(document, operationName)
  if (operation) return operation
  throw badInput(
    operationName == null
      ? 'The document must have one operation, or operationName must choose one.'
      : `The document has no operation named "${operationName}".`,
  )
}

/** Coerces the variables, or gives the first error in them. */
function contextOf(
  { schema, document, variableValues: sent }: EstimateRequest,
  { variableDefinitions = [] }: OperationDefinitionNode,
): RequestContext | GraphQLError {
  const sentVariables = sent ?? {}
  // graphql 16 gives `coerced`, and 17 `variableValues`.
  const read: Partial<Record<'coerced' | 'variableValues', RequestContext['variableValues']>> & {
    errors?: readonly GraphQLError[]
  } = getVariableValues(schema, variableDefinitions, sentVariables, { maxErrors: 1 })
  const variableValues = read.variableValues ?? read.coerced
  if (!variableValues) {
    const [error] = read.errors ?? []
    return badInput(error?.message ?? 'The variables are not valid.', error?.nodes)
  }

  const fragments: Record<string, FragmentDefinitionNode> = Object.create(null)
  for (const definition of document.definitions) {
    if (definition.kind === Kind.FRAGMENT_DEFINITION) fragments[definition.name.value] = definition
  }
  return { schema, fragments, variableValues, sentVariables }
}
