import {
  type GraphQLField,
  type GraphQLInterfaceType,
  type GraphQLObjectType,
  type GraphQLSchema,
  isInterfaceType,
  isIntrospectionType,
  isObjectType,
} from 'graphql'
import type { Resolver } from '../operation/operation.js'

export type Owner = GraphQLObjectType | GraphQLInterfaceType
export type Field = GraphQLField<unknown, unknown>

/** An entity's loader is limited like a field of this name. */
export const REFERENCE = '__resolveReference'

type ReferenceResolver = (
  reference: unknown,
  context: unknown,
  info: Parameters<Resolver>[3],
) => unknown

interface EntityExtensions {
  apollo?: { subgraph?: { resolveReference?: ReferenceResolver } }
}

export function ownersIn(schema: GraphQLSchema): Owner[] {
  return Object.values(schema.getTypeMap()).filter(
    (type): type is Owner =>
      (isObjectType(type) || isInterfaceType(type)) && !isIntrospectionType(type),
  )
}

export function fieldOf(type: Owner, name: string): Field | undefined {
  return type.getFields()[name]
}

/** The names of all that can be limited on a type. */
export function targetsOf(type: Owner): string[] {
  const fields = Object.keys(type.getFields())
  return referenceResolverOf(type) ? [...fields, REFERENCE] : fields
}

export function referenceResolverOf(type: Owner): ReferenceResolver | undefined {
  return (type.extensions as EntityExtensions).apollo?.subgraph?.resolveReference
}

export function setReferenceResolver(type: Owner, resolveReference: ReferenceResolver): void {
  const { apollo } = type.extensions as EntityExtensions
  const subgraph = { ...apollo?.subgraph, resolveReference }
  type.extensions = { ...type.extensions, apollo: { ...apollo, subgraph } }
}

/** Federation adds this field to a subgraph, for composition to read its schema. */
export const SERVICE = '_service'

export function isSubgraph(schema: GraphQLSchema): boolean {
  return schema.getQueryType()?.getFields()[SERVICE] !== undefined
}
