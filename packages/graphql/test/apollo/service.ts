import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { ApolloServer } from '@apollo/server'
import { koaMiddleware } from '@as-integrations/koa'
import { bodyParser } from '@koa/bodyparser'
import { costTypeDefs, createGraphQLLimits, rateLimitTypeDefs } from '@rl/graphql'
import { rateLimitPlugin } from '@rl/graphql/apollo'
import { clientKey } from '@rl/koa'
import { clients, startRedis } from '@rl/testing'
import Koa from 'koa'
import { afterAll, beforeAll, onTestFinished } from 'vitest'

/** One Redis for the file. Each store has a prefix of its own, and outwaits a busy machine. */
export function useRedis() {
  const redis = {
    store: (options?) =>
      redis.connection.store({ prefix: randomUUID(), timeout: '30s', ...options }),
  }
  beforeAll(async () => {
    redis.server = await startRedis()
    redis.connection = await clients[0].connect(redis.server)
  })
  afterAll(async () => {
    await redis.connection.close()
    await redis.server.stop()
  })
  return redis
}

/** Apollo Server behind Koa until the test ends. Other options go to `createGraphQLLimits`. */
export async function serve({ sdl, resolvers, schema, apollo = {}, before, ...options }) {
  const limits = createGraphQLLimits({ identify: ({ user, client }) => user || client, ...options })
  const graphql = new ApolloServer({
    ...(schema ? { schema } : { typeDefs: [rateLimitTypeDefs, costTypeDefs, sdl], resolvers }),
    allowBatchedHttpRequests: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    logger: { ...console, info() {} },
    ...apollo,
    plugins: [rateLimitPlugin(limits), ...(apollo.plugins ?? [])],
  })
  await graphql.start()

  const app = new Koa()
  if (before) app.use(before)
  app.use(bodyParser())
  const context = async ({ ctx }) => ({ user: ctx.get('x-user'), client: clientKey(ctx) })
  app.use(koaMiddleware(graphql, { context }))
  const server = app.listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(async () => {
    server.close().closeAllConnections()
    await graphql.stop()
  })

  const url = `http://127.0.0.1:${server.address().port}`
  return { limits, server, url, post: (request, headers?) => post(url, request, headers) }
}

/** Sends a query, a request or a batch of either. */
export async function post(url, request, headers = {}) {
  const expand = (one) => (typeof one === 'string' ? { query: one } : one)
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(Array.isArray(request) ? request.map(expand) : expand(request)),
  })
  const body = await response.json()
  return { ...body, body, status: response.status, headers: Object.fromEntries(response.headers) }
}
