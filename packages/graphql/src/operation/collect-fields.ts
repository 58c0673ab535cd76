import {
  type FieldNode,
  type FragmentDefinitionNode,
  GraphQLIncludeDirective,
  type GraphQLObjectType,
  type GraphQLSchema,
  GraphQLSkipDirective,
  getDirectiveValues,
  isAbstractType,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql'

/** The part of a resolver's `info` that gives a selection its meaning. */
export interface Scope {
  readonly schema: GraphQLSchema
  readonly fragments: Readonly<Record<string, FragmentDefinitionNode>>
  /** Its shape differs between graphql 16 and 17, so it is only ever handed back to graphql. */
  readonly variableValues: Record<string, unknown>
}

export type MergedField = [FieldNode, ...FieldNode[]]

/** The fields that run on an object, by response key and in order. graphql keeps its own private. */
export function collectFields(
  scope: Scope,
  type: GraphQLObjectType,
  selectionSets: readonly SelectionSetNode[],
  onSelection?: () => void,
): Map<string, MergedField> {
  const fields = new Map<string, MergedField>()
  const spread = new Set<string>()

  function collect({ selections }: SelectionSetNode): void {
    for (const selection of selections) {
      onSelection?.()
      if (!isIncluded(scope, selection)) continue
      if (selection.kind === Kind.FIELD) {
        const key = (selection.alias ?? selection.name).value
        const merged = fields.get(key)
        if (merged) merged.push(selection)
        else fields.set(key, [selection])
      } else if (selection.kind === Kind.INLINE_FRAGMENT) {
        if (applies(scope, selection.typeCondition?.name.value, type))
          collect(selection.selectionSet)
      } else if (!spread.has(selection.name.value)) {
        spread.add(selection.name.value)
        const fragment = scope.fragments[selection.name.value]
        if (fragment && applies(scope, fragment.typeCondition.name.value, type)) {
          collect(fragment.selectionSet)
        }
      }
    }
  }

  selectionSets.forEach(collect)
  return fields
}

function isIncluded({ variableValues }: Scope, selection: SelectionNode): boolean {
  return (
    !selection.directives?.length ||
    (getDirectiveValues(GraphQLSkipDirective, selection, variableValues)?.if !== true &&
      getDirectiveValues(GraphQLIncludeDirective, selection, variableValues)?.if !== false)
  )
}

function applies({ schema }: Scope, condition: string | undefined, type: GraphQLObjectType) {
  if (condition === undefined || condition === type.name) return true
  const wanted = schema.getType(condition)
  return isAbstractType(wanted) && schema.isSubType(wanted, type)
}
