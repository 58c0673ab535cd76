import { type GraphQLSchema, isObjectType } from 'graphql'
import { schemaError } from '../schema/declarations.js'
import type { Guards } from './guards.js'
import type { Limit } from './limit.js'
import {
  type Field,
  type Owner,
  ownersIn,
  REFERENCE,
  referenceResolverOf,
  setReferenceResolver,
} from './targets.js'

/** Puts guards in front of the resolvers that need one, and leaves the others as they are. */
export function installGuards(
  schema: GraphQLSchema,
  limitsAt: ReadonlyMap<string, readonly Limit[]>,
  guards: Guards,
  hasBudget: boolean,
): void {
  const subscription = schema.getSubscriptionType()
  const roots: unknown[] = [schema.getQueryType(), schema.getMutationType(), subscription]

  for (const type of ownersIn(schema)) {
    guardReference(type, limitsAt.get(`${type}.${REFERENCE}`), guards)
    if (!isObjectType(type)) continue
    const isBudgeted = hasBudget && roots.includes(type)

    for (const field of Object.values(type.getFields())) {
      const coordinate = `${type}.${field.name}`
      const limits = limitsAt.get(coordinate)
      if (!limits && !isBudgeted) continue
      const how = { mayBeGuarded: claim(field, coordinate, guards) }
      let resolve = field.resolve ?? guards.fallback('fieldResolver')

      if (type === subscription) {
        let subscribe = field.subscribe ?? guards.fallback('subscribeFieldResolver')
        if (limits)
          ({ subscribe, resolve } = guards.limitedSubscription(subscribe, resolve, limits, how))
        field.subscribe = isBudgeted ? guards.budgeted(subscribe) : subscribe
      } else if (limits) {
        resolve = guards.limited(resolve, limits, how)
      }
      field.resolve = isBudgeted ? guards.budgeted(resolve) : resolve
    }
  }
}

function guardReference(type: Owner, limits: readonly Limit[] | undefined, guards: Guards): void {
  const load = referenceResolverOf(type)
  if (!load || !limits) return
  const guarded = guards.limited(
    (reference, _, context, info) => load(reference, context, info),
    limits,
    { isReference: true, mayBeGuarded: claim(type, `${type}.${REFERENCE}`, guards) },
  )
  setReferenceResolver(type, (reference, context, info) => guarded(reference, {}, context, info))
}

/**
 * Marks an element as guarded, and tells whether it was already. The mark is in `extensions`, since
 * tools that copy a schema carry those along.
 */
function claim(element: Field | Owner, coordinate: string, { mark }: Guards): boolean {
  const earlier = element.extensions.rateLimitedBy
  if (earlier !== undefined && earlier !== mark) {
    const remedy = 'Share one createGraphQLLimits, or build a schema for each.'
    throw schemaError(coordinate, `Another createGraphQLLimits already guards this. ${remedy}`)
  }
  element.extensions = { ...element.extensions, rateLimitedBy: mark }
  return earlier === mark
}
