import type { Decision } from '@rl/core'
import { type GraphQLFieldResolver, type GraphQLResolveInfo, isNonNullType } from 'graphql'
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
  private deniedRoots: Map<string | number, GraphQLResolveInfo> | undefined

  constructor(readonly defaults: DefaultResolvers) {}

  deny({ reason, retryAfterMs }: Decision, info?: GraphQLResolveInfo): void {
    this.isDenied = true
    this.isOverLimit ||= reason !== 'unavailable'
    if (retryAfterMs !== null) this.retryAfterMs = Math.max(this.retryAfterMs ?? 0, retryAfterMs)
    if (!info || info.path.prev) return
    this.deniedRoots ??= new Map()
    this.deniedRoots.set(info.path.key, info)
  }

  /** Worked out from the document, so that root fields without limits need no wrapper. */
  deniedEveryRoot(): boolean {
    const [info] = this.deniedRoots?.values() ?? []
    if (!info) return false
    const { operation, parentType } = info
    for (const [key, [node]] of collectFields(info, parentType, [operation.selectionSet])) {
      if (node.name.value === '__typename') continue
      const denied = this.deniedRoots?.get(key)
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
