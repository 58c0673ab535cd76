import type {
  ApolloServerPlugin,
  BaseContext,
  GraphQLRequestContext,
  GraphQLRequestListener,
} from '@apollo/server'
import { NO_WORK, UNKNOWN_WORK, workIn } from '../cost/reservation.js'
import { type GraphQLLimits, operationsOf } from '../limits.js'
import type { Operation } from '../operation/operation.js'
import {
  allowsSharedCaching,
  setDenialHeaders,
  statusOf,
  withCostReport,
} from '../operation/response.js'
import { ApolloDefaultResolvers } from './default-resolvers.js'
import { laterParts } from './later-parts.js'

type Request = GraphQLRequestContext<BaseContext>

/**
 * Applies the limits to Apollo's schema, runs the budget, and sets the status and `Retry-After`.
 *
 * @example
 * new ApolloServer({
 *   typeDefs: [rateLimitTypeDefs, typeDefs],
 *   resolvers,
 *   plugins: [rateLimitPlugin(limits)],
 * })
 */
export function rateLimitPlugin(limits: GraphQLLimits): ApolloServerPlugin {
  const operations = operationsOf(limits)
  return {
    async serverWillStart({ schema }) {
      limits.apply(schema)
    },

    async requestDidStart({ contextValue }) {
      // Apollo gives each operation its own copy of the context. If this one is bound already, the
      // plugin is listed twice.
      if (operations.ofContext(contextValue)) return
      const operation = operations.create(new ApolloDefaultResolvers(contextValue))
      operations.bindToContext(operation, contextValue)
      return listenerFor(operation)
    },
  }
}

function listenerFor(operation: Operation): GraphQLRequestListener<BaseContext> {
  let reserving: Promise<void> | undefined
  let hasRun = false

  return {
    // The only hook that can refuse, and the only one that runs for a cached document too.
    async didResolveOperation(request) {
      const { schema, document, contextValue, operation: node } = request
      if (!node) return
      const args = { schema, document, variableValues: request.request.variables }
      reserving = operation.reserve(contextValue, (pricer) => pricer.price(args, node))
      // The status is set before Apollo sees the error, so that one which the error names wins.
      await reserving.catch((error) => {
        setStatus(request, operation)
        throw error
      })
    },

    async executionDidStart() {
      hasRun = true
    },

    async willSendResponse(request) {
      // If another plugin refused the operation, the reservation may still be on its way.
      await reserving?.catch(() => undefined)
      const { body, http } = request.response
      if (!operation.failure) setStatus(request, operation)
      setDenialHeaders(operation, http.headers)

      if (body?.kind === 'incremental') {
        const isShared = isPubliclyCacheable(request, Boolean(body.initialResult.errors))
        body.subsequentResults = laterParts(body, operation, isShared)
        return
      }
      const result = body?.singleResult
      await operation.finish(result ? (hasRun ? workIn(result) : NO_WORK) : UNKNOWN_WORK)
      if (!result || !operation.costReport) return
      const isShared = isPubliclyCacheable(request, Boolean(result.errors))
      result.extensions = withCostReport(result, operation.costReport, isShared).extensions
    },
  }
}

function setStatus(request: Request, operation: Operation): void {
  const { schema, operation: node, requestIsBatched: isBatched, response } = request
  const status = statusOf(operation, { schema, node, isBatched })
  // The operations of a batch share this object, and another may have set a status of its own.
  if (status === 200) response.http.status ??= status
  else if (status) response.http.status = status
}

/** Errors cancel Apollo's own cache policy, but not a header that another plugin has set. */
function isPubliclyCacheable({ overallCachePolicy, response }: Request, hasErrors: boolean) {
  if (!hasErrors && overallCachePolicy.policyIfCacheable()?.scope === 'PUBLIC') return true
  return allowsSharedCaching(response.http.headers.get('cache-control'))
}
