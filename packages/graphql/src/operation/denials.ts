import type { Decision } from '@rl/core'
import { type GraphQLResolveInfo, isNonNullType, type OperationDefinitionNode } from 'graphql'
import { collectFields, documentOf } from './collect-fields.js'

/**
 * The denials of one operation, from which its status and headers follow. They can't be read from
 * the result, because graphql drops the error of a field whose parent is already null.
 */
export class Denials {
  isEmpty = true
  /** Some denial came from a limit, and not from an unreachable store. */
  isOverLimit = false
  /** The longest wait, among the denials that a wait can help. */
  retryAfterMs: number | undefined
  private readonly rootFields: GraphQLResolveInfo[] = []

  add({ reason, retryAfterMs }: Decision, field?: GraphQLResolveInfo): void {
    this.isEmpty = false
    this.isOverLimit ||= reason !== 'unavailable'
    if (retryAfterMs !== null) this.retryAfterMs = Math.max(this.retryAfterMs ?? 0, retryAfterMs)
    if (field && !field.path.prev) this.rootFields.push(field)
  }

  /** Worked out from the document, so that root fields without limits need no guard. */
  coverEveryRootField(node: OperationDefinitionNode): boolean {
    // A resolver may run an operation of its own with the same context, whose denials land here too.
    const own = this.rootFields.filter(({ operation }) => isSameOperation(operation, node))
    const [info] = own
    if (!info) return false
    const deniedByKey = new Map(own.map((each) => [each.path.key, each]))
    const selected = collectFields(documentOf(info), info.parentType, [info.operation.selectionSet])
    for (const [key, [field]] of selected) {
      if (field.name.value === '__typename') continue
      const denied = deniedByKey.get(key)
      if (!denied) return false
      // Mutations run one after another, and a failed non-null one stops those after it.
      if (node.operation === 'mutation' && isNonNullType(denied.returnType)) break
    }
    return true
  }
}

/** A plugin that rewrites the document makes new nodes, which keep their place in the source. */
function isSameOperation(a: OperationDefinitionNode, b: OperationDefinitionNode): boolean {
  return a === b || (a.loc !== undefined && a.loc === b.loc)
}
