import { ApolloServer } from '@apollo/server'
import {
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled'
import { koaMiddleware } from '@as-integrations/koa'
import type Router from '@koa/router'
import { createLimiter, type Key, type Store, tokenBucket } from '@rl/core'
import { costTypeDefs, createGraphQLLimits, rateLimitTypeDefs } from '@rl/graphql'
import { rateLimitPlugin } from '@rl/graphql/apollo'
import { clientKey } from '@rl/koa'
import { type Book, books, similarTo } from './books.js'

interface Caller {
  client: Key
}

const typeDefs = `#graphql
  type Query {
    books(first: Int! = 3): [Book!]! @listSize(slicingArguments: ["first"])
  }

  type Book {
    title: String!
    author: String!
    year: Int!
    similar(first: Int! = 3): [Book!]! @listSize(slicingArguments: ["first"])
    "Asks the warehouse, which is slow, so each caller gets only a few answers."
    inStock: Boolean @rateLimit(limit: 3, window: "20s")
  }
`

const take = (list: Book[], { first }: { first: number }) => list.slice(0, Math.max(first, 0))

const resolvers = {
  Query: { books: (_: unknown, page: { first: number }) => take(books, page) },
  Book: {
    similar: (book: Book, page: { first: number }) => take(similarTo(book), page),
    inStock: (book: Book) => book.id % 3 !== 0,
  },
}

/** Apollo, with a limit on one field and a budget of points for whole operations. */
export async function addGraphQL(router: Router, store: Store): Promise<void> {
  const points = createLimiter({
    store,
    name: 'points',
    policy: tokenBucket({ limit: 200, window: '1m' }),
  })
  const limits = createGraphQLLimits<Caller>({
    store,
    identify: ({ client }) => client,
    cost: { limiter: points, maxPerOperation: 150 },
  })

  const apollo = new ApolloServer<Caller>({
    typeDefs: [rateLimitTypeDefs, costTypeDefs, typeDefs],
    resolvers,
    plugins: [
      rateLimitPlugin(limits),
      // Both of these would reach out to Apollo's servers.
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
  })
  await apollo.start()

  router.post(
    '/graphql',
    koaMiddleware(apollo, { context: async ({ ctx }) => ({ client: clientKey(ctx) }) }),
  )
}
