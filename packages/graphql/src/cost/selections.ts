import {
  type FragmentSpreadNode,
  type GraphQLAbstractType,
  type GraphQLObjectType,
  getDirectiveValues,
  isAbstractType,
  isObjectType,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
  versionInfo,
} from 'graphql'
import {
  collectFields,
  type DocumentContext,
  fragmentOf,
  includedSelections,
  type MergedField,
} from '../operation/collect-fields.js'
import { badInput } from '../operation/errors.js'
import { checkDepth, type StepCounter } from './effort.js'

/** A selection set without its skipped selections, divided by the types that they apply to. */
interface SelectionIndex {
  readonly id: number
  /** The selections that are not tied to one object type. */
  readonly shared: SelectionNode[]
  /** Fragments on an object type, by its name. `position` counts the shared selections before. */
  byType?: Map<string, { readonly fragment: SelectionNode; readonly position: number }[]>
}

/** All that can make a selection cost more on one type than on another. */
export interface SelectionSummary {
  /** The object types that have a fragment of their own. */
  readonly namedTypes: ReadonlySet<string>
  /** The interfaces and unions that fragments are on, outside those of the named types. */
  readonly conditions: ReadonlySet<GraphQLAbstractType>
  /** The fields that are selected, outside the fragments of the named types. */
  readonly fieldNames: ReadonlySet<string>
}

/**
 * Reads the selections of one operation, and counts the steps. Each selection set is indexed once,
 * so that pricing one type does not read through the fragments of forty others.
 */
export class SelectionReader {
  private readonly indexes = new Map<SelectionSetNode, SelectionIndex>()

  constructor(
    private readonly context: DocumentContext,
    private readonly steps: StepCounter,
  ) {}

  fieldsOn(
    type: GraphQLObjectType,
    selectionSets: readonly SelectionSetNode[],
  ): Iterable<MergedField> {
    const fields = collectFields(this.context, type, selectionSets, {
      selectionsOf: (selectionSet, depth) => {
        checkDepth(depth)
        const selections = selectionsFor(type, this.indexOf(selectionSet))
        this.steps.add(Math.max(1, selections.length))
        return selections
      },
      runsApart: this.isDeferred,
    })
    return fields.values()
  }

  summarize(selectionSets: readonly SelectionSetNode[]): SelectionSummary {
    const namedTypes = new Set<string>()
    const conditions = new Set<GraphQLAbstractType>()
    const fieldNames = new Set<string>()
    const visited = new Set<SelectionSetNode>()

    const visit = (selectionSet: SelectionSetNode, depth: number): void => {
      if (visited.has(selectionSet)) return
      visited.add(selectionSet)
      checkDepth(depth)
      const { shared, byType } = this.indexOf(selectionSet)
      this.steps.add(shared.length + (byType?.size ?? 0))
      for (const name of byType?.keys() ?? []) namedTypes.add(name)
      for (const selection of shared) {
        if (selection.kind === Kind.FIELD) fieldNames.add(selection.name.value)
        const fragment = fragmentOf(this.context, selection)
        if (!fragment) continue
        const condition = this.conditionOf(selection)
        if (isAbstractType(condition)) conditions.add(condition)
        visit(fragment.selectionSet, depth + 1)
      }
    }

    for (const selectionSet of selectionSets) visit(selectionSet, 0)
    return { namedTypes, conditions, fieldNames }
  }

  /** A text that is equal for the same selection sets of the document. */
  identityOf(selectionSets: readonly SelectionSetNode[]): string {
    let identity = ''
    for (const selectionSet of selectionSets) identity += `${this.indexOf(selectionSet).id},`
    return identity
  }

  /**
   * Like `identityOf`, but also equal for copies of a plain selection such as `{ id ...Details }`.
   * It takes longer to make, which pays where many types would be priced again for each copy.
   */
  contentOf(selectionSets: readonly SelectionSetNode[]): string {
    const contents = selectionSets.map((selectionSet) => {
      const { selections } = selectionSet
      this.steps.add(selections.length)
      const texts = selections.map(plainText)
      return texts.includes(undefined) ? this.indexOf(selectionSet).id : texts.join(' ')
    })
    return contents.join()
  }

  private indexOf(selectionSet: SelectionSetNode): SelectionIndex {
    const known = this.indexes.get(selectionSet)
    if (known) return known

    const index: SelectionIndex = { id: this.indexes.size, shared: [] }
    for (const selection of includedSelections(this.context, selectionSet)) {
      if (selection.kind === Kind.FRAGMENT_SPREAD) this.refuseFragmentArguments(selection)
      const condition = this.conditionOf(selection)
      if (!condition || !isObjectType(condition)) {
        index.shared.push(selection)
        continue
      }
      index.byType ??= new Map()
      const fragments = index.byType.getOrInsert(condition.name, [])
      fragments.push({ fragment: selection, position: index.shared.length })
    }
    this.indexes.set(selectionSet, index)
    return index
  }

  /** Yoga runs each deferred fragment in full, even the fields that have run already. */
  private readonly isDeferred = (fragment: SelectionNode): boolean => {
    if (!fragment.directives?.some(({ name }) => name.value === 'defer')) return false
    const { schema, variableValues } = this.context
    const defer = schema.getDirective('defer')
    return !defer || getDirectiveValues(defer, fragment, variableValues)?.if !== false
  }

  private conditionOf(selection: SelectionNode) {
    const name = fragmentOf(this.context, selection)?.typeCondition?.name.value
    return name === undefined ? undefined : this.context.schema.getType(name)
  }

  /**
   * graphql 17 can give a fragment variables of its own, as an experiment. It does not export the
   * means to read them, and the operation's variable of the same name would give a wrong size.
   */
  private refuseFragmentArguments(spread: FragmentSpreadNode): void {
    const name = spread.name.value
    if (versionInfo.major < 17 || !this.context.fragments[name]?.variableDefinitions?.length) return
    const remedy = "Use the operation's variables instead."
    throw badInput(`Fragment "${name}" takes arguments, which cannot be priced. ${remedy}`, spread)
  }
}

export function selectionSetsOf(nodes: MergedField): SelectionSetNode[] {
  const selectionSets: SelectionSetNode[] = []
  for (const { selectionSet } of nodes) if (selectionSet) selectionSets.push(selectionSet)
  return selectionSets
}

/** The shared selections with the type's own fragments put back, in the order of the document. */
function selectionsFor(type: GraphQLObjectType, { shared, byType }: SelectionIndex) {
  const own = byType?.get(type.name)
  if (!own) return shared
  const selections: SelectionNode[] = []
  let taken = 0
  for (const { fragment, position } of own) {
    while (taken < position) selections.push(shared[taken++] as SelectionNode)
    selections.push(fragment)
  }
  return selections.concat(shared.slice(taken))
}

/** The text of a spread, or of a field that is only a name. Other selections have none. */
function plainText(selection: SelectionNode): string | undefined {
  if (selection.kind === Kind.INLINE_FRAGMENT || selection.directives?.length) return undefined
  if (selection.kind === Kind.FRAGMENT_SPREAD) return `...${selection.name.value}`
  const isPlain = !selection.alias && !selection.selectionSet && !selection.arguments?.length
  return isPlain ? selection.name.value : undefined
}
