import {
  type FieldNode,
  GraphQLError,
  type GraphQLInputType,
  getArgumentValues,
  getNamedType,
  getNullableType,
  isInputObjectType,
  isListType,
} from 'graphql'
import type { Field } from '../fields/targets.js'
import type { Scope } from '../operation/collect-fields.js'
import { argumentsOf, listOf } from '../schema/declarations.js'
import { type Input, saturate, sizeOf, valueAt } from '../schema/paths.js'
import type { ListSize, Prices } from './prices.js'

/** What the arguments of one use of a field mean for its cost. */
export interface Call {
  readonly cost: number
  /** The length that they ask for, or else the one that `@listSize` assumes. */
  readonly size: number | undefined
}

type Values = Record<string, unknown>

export interface RequestScope extends Scope {
  /** The variables as the client sent them, before any default. */
  readonly sentVariables: Readonly<Values>
}

export function priceCall(
  field: Field,
  node: FieldNode,
  scope: RequestScope,
  prices: Prices,
  onStep: () => void,
): Call {
  function costOfAll(inputs: readonly Input[], values: Values): number {
    return inputs.reduce((sum, input) => sum + costOf(input, input.type, values[input.name]), 0)
  }

  function costOf(input: Input, type: GraphQLInputType, value: unknown): number {
    if (value == null) return 0
    onStep()
    const named = getNamedType(type)
    const weight = prices.declared(input) ?? prices.ofType(named)
    const outer = getNullableType(type)
    if (isListType(outer)) {
      if (weight === 0 && !isInputObjectType(named)) return 0
      return listOf(value).reduce<number>((sum, item) => sum + costOf(input, outer.ofType, item), 0)
    }
    if (!isInputObjectType(named)) return weight
    return weight + costOfAll(Object.values(named.getFields()), value as Values)
  }

  const values = getArgumentValues(field, node, scope.variableValues)
  const listSize = prices.listSize(field)
  return {
    cost: saturate(costOfAll(field.args, values)),
    size: listSize && sizeAskedFor(listSize, values, node, scope),
  }
}

function sizeAskedFor(
  listSize: ListSize,
  values: Values,
  node: FieldNode,
  scope: RequestScope,
): number | undefined {
  const { slicingArguments, requireOneSlicingArgument, assumedSize } = listSize
  const given = slicingArguments.filter((path) => valueAt(values, path) != null)
  if (requireOneSlicingArgument && slicingArguments.length > 0) {
    // A default is enough to count as the one, but is not the client's fault if there are two.
    const sent = given.length > 1 ? argumentsOf(node, scope.sentVariables) : undefined
    if (given.length === 0 || given.filter((path) => valueAt(sent, path) != null).length > 1) {
      const names = slicingArguments.map((path) => path.join('.')).join(', ')
      const message = `Field "${node.name.value}" needs exactly one of these arguments: ${names}.`
      throw new GraphQLError(message, { nodes: node, extensions: { code: 'BAD_USER_INPUT' } })
    }
  }
  const sizes = given.flatMap((path) => sizeOf(valueAt(values, path)) ?? [])
  return sizes.length > 0 ? Math.max(...sizes) : assumedSize
}
