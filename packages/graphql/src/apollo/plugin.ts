import type { ApolloServerPlugin, BaseContext, GraphQLRequestListener } from '@apollo/server'
import type { Budget, Reservation } from '../cost/budget.js'
import { type GraphQLLimits, internalsOf } from '../limits.js'
import { Operation } from '../operation/operation.js'
import { ApolloDefaults } from './default-resolvers.js'
import { reportCost, reportDenials, setRefusalStatus } from './response.js'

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
  const { operations, budget } = internalsOf(limits)
  return {
    async serverWillStart({ schema }) {
      limits.apply(schema)
    },

    async requestDidStart({ contextValue }) {
      // Apollo gives each operation its own copy of the context, so this is the plugin listed twice.
      if (operations.has(contextValue)) return
      const operation = new Operation(new ApolloDefaults(contextValue))
      operations.set(contextValue, operation)
      if (budget) return budgetListener(operation, budget)
      return {
        async willSendResponse(request) {
          if (operation.isDenied) reportDenials(request, operation)
        },
      }
    },
  }
}

function budgetListener(operation: Operation, budget: Budget): GraphQLRequestListener<BaseContext> {
  let reserving: Promise<Reservation | undefined> | undefined
  let hasRun = false

  return {
    // The only hook that can refuse, and the only one that runs for a cached document too.
    async didResolveOperation(request) {
      const { schema, document, contextValue } = request
      if (!request.operation) return
      const args = { schema, document, contextValue, variableValues: request.request.variables }
      reserving = budget.reserve(operation, request.operation, args)
      await reserving.catch((error) => {
        setRefusalStatus(request, operation, error)
        throw error
      })
    },

    async executionDidStart() {
      hasRun = true
    },

    async willSendResponse(request) {
      if (operation.isDenied) reportDenials(request, operation)
      // If another plugin refused the operation, this may still be on its way.
      const reservation = await reserving?.catch(() => undefined)
      if (!reservation) return
      const { body } = request.response
      // A cached response ran no resolver. An incremental one is not complete, so keeps its estimate.
      const report =
        hasRun && body?.kind === 'single'
          ? reservation.settle(body.singleResult)
          : reservation.settleAt(hasRun ? undefined : 0)
      reportCost(request, await report)
    },
  }
}
