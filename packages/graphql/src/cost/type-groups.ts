// A value of an interface or a union is priced as the dearest type that it can be. An interface
// such as Relay's `Node` has hundreds of types, and a selection costs the same on nearly all of
// them. So we put the types that must cost the same in a group, and price one of each group.

import type { GraphQLAbstractType, GraphQLObjectType } from 'graphql'
import type { StepCounter } from './effort.js'
import type { SchemaPrices } from './schema-prices.js'
import type { SelectionSummary } from './selections.js'

export interface TypeGroup {
  /** The type that is priced for the whole group. */
  readonly type: GraphQLObjectType
  readonly typeNames: readonly string[]
}

export function groupOfOne(type: GraphQLObjectType): TypeGroup {
  return { type, typeNames: [type.name] }
}

/** Groups types for one operation. Selections with the same summary share the work. */
export class TypeGrouper {
  private readonly known = new Map<string, readonly TypeGroup[]>()

  constructor(
    private readonly prices: SchemaPrices,
    private readonly steps: StepCounter,
  ) {}

  groupsOf(abstractType: GraphQLAbstractType, summary: SelectionSummary): readonly TypeGroup[] {
    const { namedTypes, conditions, fieldNames } = summary
    const id = `${abstractType.name} ${[...namedTypes]} ${[...conditions]} ${[...fieldNames]}`
    return this.known.getOrInsertComputed(id, () => this.group(abstractType, summary))
  }

  private group(
    abstractType: GraphQLAbstractType,
    { namedTypes, conditions, fieldNames }: SelectionSummary,
  ): TypeGroup[] {
    const { prices, steps } = this
    const { schema } = prices
    const groups: TypeGroup[] = []
    const namesByTraits = new Map<string, string[]>()
    const types = schema.getPossibleTypes(abstractType)
    // One look-up here is about a quarter of the work of pricing a selection.
    steps.add((types.length * (1 + conditions.size + fieldNames.size)) / 4)

    for (const type of types) {
      if (namedTypes.has(type.name)) {
        groups.push(groupOfOne(type))
        continue
      }
      let traits = `${prices.weightOfType(type)} `
      for (const condition of conditions) traits += schema.isSubType(condition, type) ? 'y' : 'n'
      for (const name of fieldNames) traits += ` ${prices.field(type, name)?.priceId ?? '-'}`

      const typeNames = namesByTraits.get(traits)
      if (typeNames) typeNames.push(type.name)
      else {
        const group = { type, typeNames: [type.name] }
        namesByTraits.set(traits, group.typeNames)
        groups.push(group)
      }
    }
    return groups
  }
}
