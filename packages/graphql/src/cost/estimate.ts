import {
  type FieldNode,
  type GraphQLCompositeType,
  type GraphQLObjectType,
  type GraphQLType,
  getNamedType,
  isAbstractType,
  isLeafType,
  isListType,
  isWrappingType,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql'
import { type Field, fieldOf } from '../fields/targets.js'
import { collectFields, type MergedField } from '../operation/collect-fields.js'
import { tooExpensive } from '../operation/errors.js'
import { saturate } from '../schema/paths.js'
import { type Call, priceCall, type RequestScope } from './arguments.js'
import { type FieldPlan, fieldCost, type Shape, type ValuePlan } from './plan.js'
import type { Prices } from './prices.js'

const MUTATION_WEIGHT = 10
const MAX_STEPS = 100_000
const MAX_DEPTH = 200
const FREE: ValuePlan = { estimate: 0, shapes: [] }
const NO_ARGUMENTS: Call = { cost: 0, size: undefined }

/** What a field settles for the objects that it returns. */
interface Terms {
  readonly weight?: number
  readonly sizedFields?: readonly string[]
  readonly size?: number
}

/**
 * Plans one operation. A selection is planned once however many paths lead to it, so the work
 * follows the size of the document and not that of the response.
 */
export class Estimator {
  private readonly plans = new Map<string, ValuePlan>()
  private readonly calls = new Map<string, Call>()
  private readonly ids = new Map<object, number>()
  private steps = 0
  private depth = 0

  constructor(
    private readonly scope: RequestScope,
    private readonly prices: Prices,
    private readonly defaultListSize: number,
  ) {}

  plan({ operation, selectionSet }: OperationDefinitionNode): ValuePlan {
    const root = this.scope.schema.getRootType(operation)
    if (!root) return FREE
    const { shape, estimate } = this.planShape(
      root,
      [selectionSet],
      { weight: 0 },
      operation === 'mutation',
    )
    return { estimate, shapes: [shape] }
  }

  private planObject(type: GraphQLCompositeType, nodes: MergedField, terms: Terms): ValuePlan {
    const selectionSets = nodes.flatMap(({ selectionSet }) => selectionSet ?? [])
    const ids = selectionSets.map((selectionSet) => this.idOf(selectionSet))
    const id = `${type.name} ${ids} ${terms.weight} ${terms.size} ${terms.sizedFields}`
    const known = this.plans.get(id)
    if (known) return known

    if (++this.depth > MAX_DEPTH)
      throw tooExpensive(`The operation is over ${MAX_DEPTH} levels deep.`)
    const types = isAbstractType(type) ? this.scope.schema.getPossibleTypes(type) : [type]
    const planned = types.map((each) => this.planShape(each, selectionSets, terms))
    this.depth--

    const plan = {
      estimate: planned.reduce((most, { estimate }) => Math.max(most, estimate), 0),
      shapes: planned.map(({ shape }) => shape),
    }
    this.plans.set(id, plan)
    return plan
  }

  private planShape(
    type: GraphQLObjectType,
    selectionSets: readonly SelectionSetNode[],
    terms: Terms,
    isMutation = false,
  ): { shape: Shape; estimate: number } {
    const weight = terms.weight ?? this.prices.ofType(type)
    const fields: FieldPlan[] = []
    let estimate = weight

    for (const [key, nodes] of collectFields(this.scope, type, selectionSets, this.step)) {
      const name = nodes[0].name.value
      const field = fieldOf(type, name)
      if (!field) {
        // Introspection is free.
        fields.push({ key, name, fixed: 0, floor: 0, listDepth: 0, value: FREE })
        continue
      }
      const { cost, size } = this.callOf(field, nodes[0])
      const sizedFields = this.prices.listSize(field)?.sizedFields ?? []
      const ownWeight = this.prices.declared(field)
      const plan = {
        key,
        name,
        fixed: cost + (isMutation ? MUTATION_WEIGHT : 0),
        floor: ownWeight ?? 0,
        listDepth: listDepthOf(field.type),
        value: this.planValue(field, nodes, { weight: ownWeight, sizedFields, size }),
      }
      const fromParent = terms.sizedFields?.includes(name) ? terms.size : undefined
      const length = fromParent ?? (sizedFields.length === 0 ? size : undefined)
      estimate += fieldCost(plan, this.countOf(plan.listDepth, length) * plan.value.estimate)
      fields.push(plan)
    }
    return { shape: { typeName: type.name, weight, fields }, estimate: saturate(estimate) }
  }

  private planValue(field: Field, nodes: MergedField, terms: Terms): ValuePlan {
    const type = getNamedType(field.type)
    if (!isLeafType(type)) return this.planObject(type, nodes, terms)
    return { estimate: terms.weight ?? this.prices.ofType(type), shapes: [] }
  }

  /** In a list of lists, `@listSize` speaks only of the outer one. */
  private countOf(listDepth: number, length = this.defaultListSize): number {
    return listDepth === 0
      ? 1
      : saturate(length * saturate(this.defaultListSize ** (listDepth - 1)))
  }

  private callOf(field: Field, node: FieldNode): Call {
    if (field.args.length === 0 && !this.prices.listSize(field)) return NO_ARGUMENTS
    const id = `${this.idOf(field)} ${this.idOf(node)}`
    const call = this.calls.get(id) ?? priceCall(field, node, this.scope, this.prices, this.step)
    this.calls.set(id, call)
    return call
  }

  private idOf(value: object): number {
    const id = this.ids.get(value) ?? this.ids.size
    this.ids.set(value, id)
    return id
  }

  /** Merged fields can combine in more ways than a document has selections, hence a ceiling. */
  private readonly step = (): void => {
    if (++this.steps <= MAX_STEPS) return
    throw tooExpensive(`The operation has over ${MAX_STEPS} selections and input values to price.`)
  }
}

function listDepthOf(type: GraphQLType): number {
  return isWrappingType(type) ? listDepthOf(type.ofType) + Number(isListType(type)) : 0
}
