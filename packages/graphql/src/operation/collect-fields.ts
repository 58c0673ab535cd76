import {
  type FieldNode,
  type FragmentDefinitionNode,
  GraphQLIncludeDirective,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  GraphQLSkipDirective,
  getDirectiveValues,
  isAbstractType,
  isInputType,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
  versionInfo,
} from 'graphql'

/** What is needed to read a selection. */
export interface DocumentContext {
  readonly schema: GraphQLSchema
  readonly fragments: Readonly<Record<string, FragmentDefinitionNode>>
  /** Its shape differs between graphql 16 and 17, so it is only ever handed back to graphql. */
  readonly variableValues: GraphQLResolveInfo['variableValues']
}

/** The document that a resolver is running in. */
export function documentOf(info: GraphQLResolveInfo): DocumentContext {
  if (versionInfo.major < 17 || hasVariableSources(info)) return info
  // graphql-jit gives the bare values, as graphql 16 did, and graphql 17 can't read those.
  const variableValues = { sources: {}, coerced: { ...info.variableValues } }
  return { schema: info.schema, fragments: info.fragments, variableValues }
}

/** A client can name a variable `sources`, but it can't put a type of the schema into its value. */
function hasVariableSources({ operation, variableValues }: GraphQLResolveInfo): boolean {
  const name = operation.variableDefinitions?.[0]?.variable.name.value
  return name !== undefined && isInputType(variableValues.sources?.[name]?.signature?.type)
}

/** The nodes that share a response key. graphql runs them as one field. */
export type MergedField = [FieldNode, ...FieldNode[]]

/** How `collectFields` reads a document. Pricing has its own way, which counts the work. */
export interface Reading {
  /** The selections that `@skip` and `@include` leave. `depth` counts the fragments around. */
  selectionsOf(selectionSet: SelectionSetNode, depth: number): readonly SelectionNode[]
  /** Whether a fragment runs on its own, so that its fields merge with no others. */
  runsApart?(fragment: SelectionNode): boolean
}

/**
 * The fields that run on an object of this type, by response key and in order. This is the
 * specification's CollectFields, which graphql does not export. The keys of a fragment that runs
 * apart have a number after them.
 */
export function collectFields(
  context: DocumentContext,
  type: GraphQLObjectType,
  selectionSets: readonly SelectionSetNode[],
  reading: Reading = { selectionsOf: (selectionSet) => includedSelections(context, selectionSet) },
): Map<string, MergedField> {
  const fields = new Map<string, MergedField>()
  let spreadNames: Set<string> | undefined
  let fragmentsApart = 0

  function collect(selectionSet: SelectionSetNode, depth: number, keySuffix: string): void {
    for (const selection of reading.selectionsOf(selectionSet, depth)) {
      if (selection.kind === Kind.FIELD) {
        const key = responseKeyOf(selection) + keySuffix
        const merged = fields.get(key)
        if (merged) merged.push(selection)
        else fields.set(key, [selection])
        continue
      }
      const runsApart = reading.runsApart?.(selection)
      if (selection.kind === Kind.FRAGMENT_SPREAD && !runsApart) {
        spreadNames ??= new Set()
        if (spreadNames.has(selection.name.value)) continue
        spreadNames.add(selection.name.value)
      }
      const fragment = fragmentOf(context, selection)
      if (fragment && conditionMatches(context, fragment.typeCondition?.name.value, type)) {
        collect(fragment.selectionSet, depth + 1, runsApart ? ` ${++fragmentsApart}` : keySuffix)
      }
    }
  }

  for (const selectionSet of selectionSets) collect(selectionSet, 0, '')
  return fields
}

export function responseKeyOf({ alias, name }: FieldNode): string {
  return (alias ?? name).value
}

/** An inline fragment itself, or the definition that a spread names. A field has neither. */
export function fragmentOf({ fragments }: DocumentContext, selection: SelectionNode) {
  if (selection.kind === Kind.FIELD) return undefined
  return selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments[selection.name.value]
}

export function includedSelections(
  { variableValues }: DocumentContext,
  { selections }: SelectionSetNode,
): SelectionNode[] {
  return selections.filter(
    (selection) =>
      !selection.directives?.length ||
      (getDirectiveValues(GraphQLSkipDirective, selection, variableValues)?.if !== true &&
        getDirectiveValues(GraphQLIncludeDirective, selection, variableValues)?.if !== false),
  )
}

function conditionMatches(
  { schema }: DocumentContext,
  condition: string | undefined,
  type: GraphQLObjectType,
): boolean {
  if (condition === undefined || condition === type.name) return true
  const wanted = schema.getType(condition)
  return isAbstractType(wanted) && schema.isSubType(wanted, type)
}
