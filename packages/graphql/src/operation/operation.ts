import type { Decision } from '@rl/core'
import {
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  isNonNullType,
  type OperationDefinitionNode,
} from 'graphql'
import { collectFields } from './collect-fields.js'

export type Resolver = GraphQLFieldResolver<unknown, unknown, Record<string, unknown>>

/** What the server would call for a field with no resolver. */
export interface DefaultResolvers {
  readonly fieldResolver?: Resolver | null
  readonly subscribeFieldResolver?: Resolver | null
}

/**
 * What the Apollo plugin or `limits.execute` shares with the resolvers of one operation. Denials are
 * noted here because graphql drops an error whose parent is already null.
 */
export class Operation {
  /** The budget has let it through. */
  isAdmitted = false
  isDenied = false
  /** Some denial came from a limit, and not from an unreachable store. */
  isOverLimit = false
  /** The longest wait of the denials that a wait can help. */
  retryAfterMs: number | undefined
  private readonly deniedRoots: GraphQLResolveInfo[] = []

  constructor(readonly defaults: DefaultResolvers) {}

  deny({ reason, retryAfterMs }: Decision, info?: GraphQLResolveInfo): void {
    this.isDenied = true
    this.isOverLimit ||= reason !== 'unavailable'
    if (retryAfterMs !== null) this.retryAfterMs = Math.max(this.retryAfterMs ?? 0, retryAfterMs)
    if (info && !info.path.prev) this.deniedRoots.push(info)
  }

  /** Worked out from the document, so that root fields without limits need no wrapper. */
  deniedEveryRoot(operation: OperationDefinitionNode): boolean {
    // A resolver may run an operation of its own with the same context.
    const own = this.deniedRoots.filter((each) => each.operation === operation)
    const [info] = own
    if (!info) return false
    const byKey = new Map(own.map((each) => [each.path.key, each]))
    for (const [key, [node]] of collectFields(info, info.parentType, [operation.selectionSet])) {
      if (node.name.value === '__typename') continue
      const denied = byKey.get(key)
      if (!denied) return false
      // Mutations run in turn, and a failed non-null one stops those after it.
      if (operation.operation === 'mutation' && isNonNullType(denied.returnType)) break
    }
    return true
  }
}

/** The operations under way, by their context or their node: whichever is theirs alone. */
export class Operations extends WeakMap<object, Operation> {
  of(context: unknown, info: GraphQLResolveInfo): Operation | undefined {
    return this.get(info.operation) ?? this.get(context as object)
  }
}
