import { checkOptions, invalid } from '@rl/core'
import {
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  getNamedType,
  isAbstractType,
  isInputObjectType,
  isLeafType,
} from 'graphql'
import { type Field, fieldOf, type Owner, ownersIn } from '../fields/targets.js'
import { declarations, readAt, type SchemaElement, schemaError } from '../schema/declarations.js'
import type { Input } from '../schema/paths.js'
import { longestIntrospectionLists } from './introspection.js'
import { linkedNames } from './linked-names.js'
import { listDepthOf, type SizeRule, SizeRules } from './list-size.js'
import type { FieldPrice, PricingOptions } from './pricing-options.js'

/** All that the schema says about the price of one field of an object type. */
export interface SchemaField {
  readonly definition: Field
  /** The type of its values, without lists and non-null marks. */
  readonly valueType: GraphQLNamedType
  readonly isLeaf: boolean
  readonly listDepth: number
  /** The weight declared on the field, which replaces that of its type. */
  readonly weight: number | undefined
  readonly sizeRule: SizeRule | undefined
  /** Two fields with the same id cost the same under any selection. */
  readonly priceId: number
}

/** A place that can declare a price: a type, a field, an argument or an input field. */
interface Source {
  readonly coordinate: string
  readonly element: SchemaElement
}

/** Federation's `_entities` returns one entity for each representation. */
const ENTITIES_LIST_SIZE = { slicingArguments: ['representations'] }

/**
 * The weights and size rules of one schema, from its directives, its `extensions` and
 * `cost.fields`. They are all checked at start-up. What follows from them for a field is worked
 * out when an operation first selects it, because most of a large schema is never selected.
 */
export class SchemaPrices {
  readonly defaultListSize: number
  readonly longestIntrospectionLists: ReadonlyMap<string, number>
  private readonly weights = new Map<object, number>()
  private readonly sizeRules: SizeRules
  private readonly fields = new Map<Field, SchemaField>()
  private readonly priceIds = new Map<string, number>()
  private readonly namesInSdl: Record<'cost' | 'listSize', string[]>
  private readonly overrides: ReadonlyMap<string, FieldPrice>
  private readonly unmatchedOverrides: Set<string>

  constructor(
    readonly schema: GraphQLSchema,
    options: Required<PricingOptions>,
  ) {
    this.defaultListSize = options.defaultListSize
    this.longestIntrospectionLists = longestIntrospectionLists(schema)
    this.sizeRules = new SizeRules(schema, options.slicingArguments)
    this.namesInSdl = {
      cost: linkedNames(schema, 'cost'),
      listSize: linkedNames(schema, 'listSize'),
    }
    this.overrides = new Map(Object.entries(options.fields))
    this.unmatchedOverrides = new Set(this.overrides.keys())

    for (const type of Object.values(schema.getTypeMap())) this.readType(type)
    for (const type of ownersIn(schema)) {
      const interfaces = type.getInterfaces()
      for (const field of Object.values(type.getFields())) this.readField(type, field, interfaces)
    }
    for (const coordinate of this.unmatchedOverrides) {
      const forms = "'Type.field', 'Type.field(argument:)', or a type that is no interface or union"
      throw schemaError(coordinate, `cost.fields names nothing that has a price. Use ${forms}.`)
    }
  }

  /** The weight that a type, an argument or an input field declares, if any. */
  declaredWeight(element: GraphQLNamedType | Input): number | undefined {
    return this.weights.get(element)
  }

  weightOfType(type: GraphQLNamedType): number {
    return this.weights.get(type) ?? (isLeafType(type) ? 0 : 1)
  }

  /** Undefined for a field that the type does not define, such as `__typename`. */
  field(type: GraphQLObjectType, name: string): SchemaField | undefined {
    const definition = fieldOf(type, name)
    return definition && (this.fields.get(definition) ?? this.describe(type, definition))
  }

  private describe(type: GraphQLObjectType, definition: Field): SchemaField {
    const valueType = getNamedType(definition.type)
    const weight = this.weights.get(definition)
    const sizeRule = this.sizeRules.ruleOf(definition, type === this.schema.getMutationType())
    // Arguments and size rules can differ in many ways, so a field that has any is like no other.
    const isUnique = definition.args.length > 0 || sizeRule !== undefined
    const traits = isUnique ? `${type}.${definition.name}` : `${definition.type} ${weight}`
    const priceId = this.priceIds.getOrInsert(traits, this.priceIds.size)

    const listDepth = listDepthOf(definition.type)
    const isLeaf = isLeafType(valueType)
    const field = { definition, valueType, isLeaf, listDepth, weight, sizeRule, priceId }
    this.fields.set(definition, field)
    return field
  }

  private readType(type: GraphQLNamedType): void {
    if (!isAbstractType(type)) this.readWeightOnly({ coordinate: type.name, element: type })
    if (!isInputObjectType(type)) return
    for (const element of Object.values(type.getFields())) {
      this.readWeightOnly({ coordinate: `${type.name}.${element.name}`, element })
    }
  }

  /** What a field or an argument does not declare, it takes from the type's interfaces. */
  private readField(type: Owner, field: Field, interfaces: readonly Owner[]): void {
    const own = { coordinate: `${type.name}.${field.name}`, element: field }
    const inherited = interfaces.flatMap((each) => {
      const element = fieldOf(each, field.name)
      return element ? { coordinate: `${each.name}.${field.name}`, element } : []
    })
    this.readWeight(own, inherited)

    for (const arg of field.args) {
      const inheritedArgs = inherited.flatMap(({ coordinate, element: { args } }) => {
        const element = args.find(({ name }) => name === arg.name)
        return element ? { coordinate: `${coordinate}(${arg.name}:)`, element } : []
      })
      const coordinate = `${own.coordinate}(${arg.name}:)`
      this.readWeightOnly({ coordinate, element: arg }, inheritedArgs)
    }

    const builtIn = field.name === '_entities' ? ENTITIES_LIST_SIZE : undefined
    const listSize = this.firstDeclaration('listSize', [own, ...inherited]) ?? builtIn
    if (listSize === undefined) return
    readAt(own.coordinate, () => this.sizeRules.declare(field, listSize))
  }

  private readWeightOnly(own: Source, inherited: readonly Source[] = []): void {
    if (this.overrides.get(own.coordinate)?.listSize !== undefined) {
      throw schemaError(own.coordinate, 'Only a field of an object or an interface takes listSize.')
    }
    this.readWeight(own, inherited)
  }

  private readWeight(own: Source, inherited: readonly Source[]): void {
    this.unmatchedOverrides.delete(own.coordinate)
    const cost = this.firstDeclaration('cost', [own, ...inherited])
    if (cost === undefined) return
    const weight = readAt(own.coordinate, () => parseWeight(cost))
    this.weights.set(own.element, weight)
  }

  /** The directive's arguments at the first source that has any. `cost.fields` goes before SDL. */
  private firstDeclaration(directive: 'cost' | 'listSize', sources: readonly Source[]): unknown {
    for (const { coordinate, element } of sources) {
      const override = this.overrides.get(coordinate)
      if (directive === 'cost' && override?.weight !== undefined) return { weight: override.weight }
      if (directive === 'listSize' && override?.listSize !== undefined) return override.listSize
      const [declared] = declarations(element, directive, this.namesInSdl[directive])
      if (declared !== undefined) return declared
    }
    return undefined
  }
}

function parseWeight(cost: unknown): number {
  checkOptions('@cost', cost, ['weight'])
  const { weight } = cost as { weight?: unknown }
  // IBM's specification, which Federation's comes from, writes weights as strings.
  const value = typeof weight === 'string' && weight.trim() !== '' ? Number(weight) : weight
  if (typeof value === 'number' && value >= 0 && value <= Number.MAX_SAFE_INTEGER) return value
  throw invalid('INVALID_OPTION', 'weight', weight, 'Use a number, 0 or more.')
}
