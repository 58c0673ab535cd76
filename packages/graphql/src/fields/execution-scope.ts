import type { GraphQLResolveInfo } from 'graphql'
import { Attachment } from '../operation/attachment.js'
import { Caller } from '../operation/caller.js'
import type { Options } from '../options.js'
import type { FieldDecision } from './charge.js'
import { DecisionBarrier } from './decision-barrier.js'

/**
 * The part of an execution during which the caller can't change: a whole query, one root field of a
 * mutation, or one event of a subscription. Its limited fields share one identity and one barrier.
 *
 * The context can't stand for it. A context may serve a whole socket, and one mutation field may
 * sign the caller in for the next.
 */
class ExecutionScope extends Caller {
  private barrier: DecisionBarrier | undefined

  constructor(
    options: Options,
    context: unknown,
    /** For a mutation, the response key of the root field. */
    readonly mutationField: string | number | undefined,
  ) {
    super(options, context)
  }

  /** Calls `next` once this check and those that started with it are all answered. */
  afterBarrier(check: Promise<FieldDecision>, next: (decision: FieldDecision) => unknown) {
    if (!this.barrier?.isOpen) this.barrier = new DecisionBarrier()
    return this.barrier.join(check, next)
  }
}

export class ExecutionScopes {
  private readonly scopes = new Attachment<ExecutionScope>()

  constructor(private readonly options: Options) {}

  of(context: unknown, info: GraphQLResolveInfo): ExecutionScope {
    const kind = info.operation.operation
    // Every executor makes new `variableValues` for each operation, and a new path for each event.
    const owner = kind === 'subscription' ? rootOf(info.path) : info.variableValues
    const mutationField = kind === 'mutation' ? rootOf(info.path).key : undefined

    const known = this.scopes.get(owner)
    if (known && known.context === context && known.mutationField === mutationField) return known
    const scope = new ExecutionScope(this.options, context, mutationField)
    this.scopes.set(owner, scope)
    return scope
  }
}

function rootOf(path: GraphQLResolveInfo['path']): GraphQLResolveInfo['path'] {
  return path.prev ? rootOf(path.prev) : path
}
