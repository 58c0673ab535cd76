import { type Decision, holdsCaller, longestDenial } from '@rl/core'
import { defaultFieldResolver, type GraphQLResolveInfo } from 'graphql'
import { type Awaitable, andThen } from '../operation/awaitable.js'
import { denialError, notReserved } from '../operation/errors.js'
import type { DefaultResolvers, Resolver } from '../operation/operation.js'
import type { Operations } from '../operation/operations.js'
import type { Options } from '../options.js'
import { decisionsOf, type FieldDecision, fieldCharger } from './charge.js'
import { ExecutionScopes } from './execution-scope.js'
import type { Limit } from './limit.js'
import { FieldCharges, outlastsCheck, type ResultKind, resolveAndEnd } from './outcome.js'

export interface GuardOptions {
  readonly resultKind: ResultKind
  /** The resolver loads an entity, so all its executions share the `info` of `_entities`. */
  readonly isReference?: boolean
  /** The resolver may be someone's wrapper around an earlier guard for the same field. */
  readonly mayHoldGuard: boolean
}

/**
 * Makes guards. A guard is a resolver that stands in front of the user's own, and calls it only if
 * the limits allow.
 *
 * Tools wrap resolvers and copy schemas, so a field can end up with one guard inside another. The
 * outer guard charges, and notes that it has; the inner one then lets the execution through.
 */
export class Guards {
  /** Tells these guards from those of another `createGraphQLLimits`. */
  readonly mark = Symbol('rl')
  private readonly scopes: ExecutionScopes
  /** The executions that an outer guard has charged. An entity may come again at another path. */
  private readonly chargedAt = new WeakMap<object, GraphQLResolveInfo['path']>()
  /** By a subscription's node and then its context, the response key that was subscribed to. */
  private readonly subscribed = new WeakMap<object, WeakMap<object, string | number>>()

  constructor(
    private readonly options: Options,
    private readonly operations: Operations,
  ) {
    this.scopes = new ExecutionScopes(options)
  }

  limited(resolve: Resolver, limits: readonly Limit[], how: GuardOptions): Resolver {
    const { scopes, chargedAt, operations } = this
    const { resultKind, isReference, mayHoldGuard } = how
    const charge = fieldCharger(limits)
    const watchesOutcome = limits.some(outlastsCheck)
    // A leaky bucket answers at the caller's turn, and other fields must not wait for that.
    const skipsBarrier = limits.some(({ limiter }) => holdsCaller(limiter))

    return (parent, args, context, info) => {
      const execution = isReference ? (parent as object) : info.path
      const scope = scopes.of(context, info)

      const proceed = (answer: FieldDecision) => {
        if (!answer.allowed) {
          const denial = longestDenial(decisionsOf(answer)) as Decision
          const field = isReference ? undefined : info
          operations.find(context, info)?.denials.add(denial, field)
          throw denialError(denial, field)
        }
        if (mayHoldGuard) chargedAt.set(execution, info.path)
        if (!watchesOutcome) return resolve(parent, args, context, info)
        return resolveAndEnd(
          () => resolve(parent, args, context, info),
          new FieldCharges(limits, decisionsOf(answer)),
          resultKind,
          operations.find(context, info),
        )
      }

      return andThen(scope.isSkipped, (isSkipped) => {
        if (isSkipped || chargedAt.get(execution) === info.path) {
          return resolve(parent, args, context, info)
        }
        return charge(parent, args, scope, (check) =>
          skipsBarrier ? check.then(proceed) : scope.afterBarrier(check, proceed),
        )
      })
    }
  }

  /** A subscription is charged when it opens. */
  limitedSubscribe(subscribe: Resolver, limits: readonly Limit[], how: GuardOptions): Resolver {
    const { subscribed } = this
    const open: Resolver = (parent, args, context, info) => {
      const keys = subscribed.getOrInsertComputed(info.operation, () => new WeakMap())
      keys.set(subscriberOf(context, info), info.path.key)
      return subscribe(parent, args, context, info)
    }
    return this.limited(open, limits, { ...how, resultKind: 'events' })
  }

  /**
   * Lets a subscription's events through. A subscription that is sent to `execute`, as Apollo does
   * over HTTP, reaches `resolve` without ever opening, and is charged here.
   */
  limitedEvent(resolve: Resolver, limits: readonly Limit[], how: GuardOptions): Resolver {
    const guarded = this.limited(resolve, limits, how)
    return (event, args, context, info) => {
      const openKey = this.subscribed.get(info.operation)?.get(subscriberOf(context, info))
      return (openKey === info.path.key ? resolve : guarded)(event, args, context, info)
    }
  }

  /** For root fields. It refuses an operation that reached the executor without passing the budget. */
  budgeted(resolve: Resolver): Resolver {
    return (parent, args, context, info) => {
      if (this.operations.find(context, info)?.isAdmitted)
        return resolve(parent, args, context, info)
      return andThen(this.reserveLate(context, info), () => resolve(parent, args, context, info))
    }
  }

  /** A guard takes the place of the server's default resolver, so it must call that one. */
  defaultResolver(kind: keyof DefaultResolvers): Resolver {
    const configured = kind === 'fieldResolver' ? this.options.fieldResolver : undefined
    return (parent, args, context, info) => {
      const resolve =
        configured ??
        this.operations.find(context, info)?.defaultResolvers[kind] ??
        defaultFieldResolver
      return resolve(parent, args, context, info)
    }
  }

  private reserveLate(context: unknown, info: GraphQLResolveInfo): Awaitable<void> {
    const { operations } = this
    const isSubscription = info.operation.operation === 'subscription'
    if (!isSubscription || !operations.reservesOnSubscribing(context)) throw notReserved()
    const operation = operations.create()
    operations.bindToContext(operation, context)
    return operation.reserve(context, (pricer) => pricer.priceResolving(info))
  }
}

/** Subscriptions may share a document, so the context tells them apart where there is one. */
function subscriberOf(context: unknown, { operation }: GraphQLResolveInfo): object {
  return typeof context === 'object' && context !== null ? context : operation
}
