import { checkOptions, invalid } from '@rl/core'
import {
  type GraphQLNamedType,
  type GraphQLSchema,
  getNamedType,
  isInputObjectType,
  isInterfaceType,
  isLeafType,
  isObjectType,
} from 'graphql'
import { type Field, fieldOf, type Owner, ownersIn } from '../fields/targets.js'
import {
  declarations,
  listOf,
  readAt,
  type SchemaElement,
  wholeNumber,
} from '../schema/declarations.js'
import { findSizeArgument, type Input, type Path } from '../schema/paths.js'
import { linkedNames } from './links.js'

export interface ListSize {
  readonly assumedSize: number | undefined
  readonly slicingArguments: readonly Path[]
  /** If there are any, the size is theirs and not this field's. */
  readonly sizedFields: readonly string[]
  readonly requireOneSlicingArgument: boolean
}

type Directive = 'cost' | 'listSize'

const LIST_SIZE = ['assumedSize', 'slicingArguments', 'sizedFields', 'requireOneSlicingArgument']

/** A schema's `@cost` and `@listSize`, read and checked once. */
export class Prices {
  private readonly weights = new Map<object, number>()
  private readonly listSizes = new Map<Field, ListSize>()
  private readonly names: Record<Directive, string[]>

  constructor(schema: GraphQLSchema) {
    this.names = { cost: linkedNames(schema, 'cost'), listSize: linkedNames(schema, 'listSize') }
    for (const type of Object.values(schema.getTypeMap())) {
      this.readWeight(type.name, type, [type])
      if (!isInputObjectType(type)) continue
      for (const field of Object.values(type.getFields())) {
        this.readWeight(`${type}.${field.name}`, field, [field])
      }
    }
    for (const type of ownersIn(schema)) {
      for (const field of Object.values(type.getFields())) this.readField(type, field)
    }
  }

  /** The weight of a field, an argument or an input field, where it has its own. */
  declared(element: Field | Input): number | undefined {
    return this.weights.get(element)
  }

  ofType(type: GraphQLNamedType): number {
    return this.weights.get(type) ?? (isLeafType(type) ? 0 : 1)
  }

  listSize(field: Field): ListSize | undefined {
    return this.listSizes.get(field)
  }

  /** What a field does not declare, it takes from its interfaces. */
  private readField(type: Owner, field: Field): void {
    const coordinate = `${type}.${field.name}`
    const sources = [type, ...type.getInterfaces()].flatMap(
      (each) => fieldOf(each, field.name) ?? [],
    )
    this.readWeight(coordinate, field, sources)
    for (const arg of field.args) {
      const twins = sources.flatMap(({ args }) => args.filter(({ name }) => name === arg.name))
      this.readWeight(`${coordinate}(${arg.name}:)`, arg, twins)
    }

    const builtIn = field.name === '_entities' ? { slicingArguments: 'representations' } : undefined
    const [declared = builtIn] = this.uses('listSize', sources)
    if (declared === undefined) return
    const listSize = readAt(coordinate, () => parseListSize(declared, field))
    this.listSizes.set(field, listSize)
  }

  private readWeight(coordinate: string, element: object, sources: readonly SchemaElement[]): void {
    const [declared] = this.uses('cost', sources)
    if (declared === undefined) return
    const weight = readAt(coordinate, () => parseWeight(declared))
    this.weights.set(element, weight)
  }

  private uses(directive: Directive, sources: readonly SchemaElement[]): unknown[] {
    return sources.flatMap((source) => declarations(source, directive, this.names[directive]))
  }
}

function parseWeight(declared: unknown): number {
  checkOptions('@cost', declared, ['weight'])
  const { weight } = declared as { weight?: unknown }
  // IBM's specification, which Federation's comes from, writes weights as strings.
  return wholeNumber('weight', typeof weight === 'string' ? Number.parseFloat(weight) : weight)
}

function parseListSize(declared: unknown, field: Field): ListSize {
  checkOptions('@listSize', declared, LIST_SIZE)
  const given = declared as Record<string, unknown>
  const type = getNamedType(field.type)
  const children = isObjectType(type) || isInterfaceType(type) ? Object.keys(type.getFields()) : []
  const sizedFields = listOf(given.sizedFields).map(String)
  const unknown = sizedFields.find((name) => !children.includes(name))
  if (unknown !== undefined) {
    throw invalid('INVALID_OPTION', 'sizedFields', unknown, `Name a field of ${type}.`)
  }
  return {
    assumedSize:
      given.assumedSize === undefined ? undefined : wholeNumber('assumedSize', given.assumedSize),
    slicingArguments: listOf(given.slicingArguments).map((text) =>
      findSizeArgument('slicingArguments', text, field.args),
    ),
    sizedFields,
    requireOneSlicingArgument: given.requireOneSlicingArgument !== false,
  }
}
