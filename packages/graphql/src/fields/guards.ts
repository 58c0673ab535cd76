import type { Decision } from '@rl/core'
import { defaultFieldResolver, type GraphQLResolveInfo } from 'graphql'
import { andThen } from '../operation/awaitable.js'
import { denialError, notReserved } from '../operation/errors.js'
import type { DefaultResolvers, Operations, Resolver } from '../operation/operation.js'
import type { Options } from '../options.js'
import { charger } from './charge.js'
import { type Limit, queues } from './limit.js'
import { Visits } from './visit.js'

export interface GuardOptions {
  /** It loads an entity, so all its executions share the `info` of `_entities`. */
  isReference?: boolean
  /** It comes from a copy of a limited schema, so it may hold an earlier guard. */
  mayBeGuarded: boolean
}

/** Makes the resolvers that stand in front of the user's own. */
export class Guards {
  /** Tells these guards from those of another `createGraphQLLimits`. */
  readonly mark = Symbol('rl')
  private readonly visits: Visits
  /** Executions that an outer guard has charged. A representation may come again at another path. */
  private readonly paidAt = new WeakMap<object, GraphQLResolveInfo['path']>()
  /** For each subscription's node, the contexts in which it was charged. */
  private readonly subscribed = new WeakMap<object, WeakSet<object>>()

  constructor(
    private readonly options: Options,
    private readonly operations: Operations,
  ) {
    this.visits = new Visits(options)
  }

  limited(resolve: Resolver, limits: readonly Limit[], how: GuardOptions): Resolver {
    const { visits, paidAt, operations } = this
    const { isReference, mayBeGuarded } = how
    const charge = charger(limits)
    // A leaky bucket answers at the caller's turn, which the rest of a wave must not wait for.
    const isPaced = limits.some(queues)

    return (parent, args, context, info) => {
      const execution = isReference ? (parent as object) : info.path
      const visit = visits.of(context, info)

      const proceed = (decision: Decision) => {
        if (!decision.allowed) {
          const field = isReference ? undefined : info
          operations.of(context, info)?.deny(decision, field)
          throw denialError(decision, field)
        }
        if (mayBeGuarded) paidAt.set(execution, info.path)
        return resolve(parent, args, context, info)
      }

      return andThen(visit.skipped, (skipped) => {
        if (skipped || paidAt.get(execution) === info.path)
          return resolve(parent, args, context, info)
        return charge(parent, args, visit, (check) =>
          isPaced ? check.then(proceed) : visit.inWave(check, proceed),
        )
      })
    }
  }

  /**
   * Charges on subscribing, and lets the events through. A subscription that is sent to `execute`,
   * as Apollo does over HTTP, reaches `resolve` without subscribing, and is charged there.
   */
  limitedSubscription(
    subscribe: Resolver,
    resolve: Resolver,
    limits: readonly Limit[],
    how: GuardOptions,
  ): { subscribe: Resolver; resolve: Resolver } {
    const { subscribed } = this
    const ownerOf = (context: unknown, { operation }: GraphQLResolveInfo): object =>
      typeof context === 'object' && context !== null ? context : operation
    const open: Resolver = (parent, args, context, info) => {
      const owners = subscribed.get(info.operation) ?? new WeakSet()
      subscribed.set(info.operation, owners.add(ownerOf(context, info)))
      return subscribe(parent, args, context, info)
    }
    const resolveAlone = this.limited(resolve, limits, how)
    return {
      subscribe: this.limited(open, limits, how),
      resolve(event, args, context, info) {
        const isEvent = subscribed.get(info.operation)?.has(ownerOf(context, info))
        return (isEvent ? resolve : resolveAlone)(event, args, context, info)
      },
    }
  }

  /** Refuses an operation that came by a way that has no budget. */
  budgeted(resolve: Resolver): Resolver {
    return (parent, args, context, info) => {
      if (!this.operations.of(context, info)?.isAdmitted) throw notReserved()
      return resolve(parent, args, context, info)
    }
  }

  /** A guard takes the place of the server's default resolver, so it must call that one. */
  fallback(kind: keyof DefaultResolvers): Resolver {
    const configured = kind === 'fieldResolver' ? this.options.fieldResolver : undefined
    return (parent, args, context, info) => {
      const resolve =
        configured ?? this.operations.of(context, info)?.defaults[kind] ?? defaultFieldResolver
      return resolve(parent, args, context, info)
    }
  }
}
