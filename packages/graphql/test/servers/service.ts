import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { ApolloServer } from '@apollo/server'
import { koaMiddleware } from '@as-integrations/koa'
import { makeExecutableSchema } from '@graphql-tools/schema'
import { bodyParser } from '@koa/bodyparser'
import { addressKey } from '@rl/core'
import { costTypeDefs, createGraphQLLimits, rateLimitTypeDefs } from '@rl/graphql'
import { rateLimitPlugin } from '@rl/graphql/apollo'
import { mercuriusRateLimit } from '@rl/graphql/mercurius'
import { useRateLimit } from '@rl/graphql/yoga'
import { clients, startRedis } from '@rl/testing'
import Fastify from 'fastify'
import { useServer } from 'graphql-ws/use/ws'
import { createYoga } from 'graphql-yoga'
import Koa from 'koa'
import mercurius from 'mercurius'
import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { WebSocketServer } from 'ws'
import { overEventStream, overSocket, post } from './client.js'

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

const contextOf = ({ headers, socket }) => ({
  user: headers['x-user'],
  client: addressKey(socket.remoteAddress),
})

const schemaOf = ({ schema, sdl, resolvers }) =>
  schema ?? makeExecutableSchema({ typeDefs: [rateLimitTypeDefs, costTypeDefs, sdl], resolvers })

async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return server
}

async function startApollo(limits, { apollo = {}, before, socket, ...service }) {
  const schema = schemaOf(service)
  const graphql = new ApolloServer({
    schema,
    allowBatchedHttpRequests: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    logger: { ...console, info() {} },
    ...apollo,
    plugins: [rateLimitPlugin(limits), ...(apollo.plugins ?? [])],
  })
  await graphql.start()
  onTestFinished(() => graphql.stop())

  const app = new Koa()
  if (before) app.use(before)
  app.use(bodyParser())
  app.use(koaMiddleware(graphql, { context: async ({ ctx }) => contextOf(ctx.req) }))
  const server = await listen(app.callback())
  const { execute, subscribe } = limits
  const context = ({ extra }) => contextOf(extra.request)
  useServer({ schema, context, execute, subscribe, ...socket }, new WebSocketServer({ server }))
  return { server, transport: overSocket }
}

/** Yoga's own plugin for automatic persisted queries uses the same hook, but can't load on Yoga 6. */
function usePersistedQueries() {
  const queries = new Map()
  return {
    onParams({ params, setParams }) {
      const hash = params.extensions?.persistedQuery?.sha256Hash
      if (hash) setParams({ ...params, query: queries.getOrInsert(hash, params.query) })
    },
  }
}

async function startYoga(limits, { yoga = {}, ...service }) {
  const handler = createYoga({
    schema: schemaOf(service),
    context: ({ req }) => (req ? contextOf(req) : {}),
    batching: { limit: 100 },
    logging: false,
    ...yoga,
    plugins: [
      ...(yoga.earlier ?? []),
      useRateLimit(limits),
      usePersistedQueries(),
      ...(yoga.plugins ?? []),
    ],
  })
  return { server: await listen(handler), handler, transport: overEventStream }
}

async function startMercurius(limits, { sdl, schema, resolvers, mercurius: given, setUp }) {
  const app = Fastify({ forceCloseConnections: true })
  onTestFinished(() => app.close())
  await app.register(mercurius, {
    schema: schema ?? [rateLimitTypeDefs, costTypeDefs, sdl],
    resolvers,
    context: (request) => contextOf(request.raw),
    subscription: { fullWsTransport: true, context: (_, request) => contextOf(request.raw) },
    allowBatchedQueries: true,
    persistedQueryProvider: mercurius.persistedQueryDefaults.automatic(),
    ...given,
  })
  await app.register(mercuriusRateLimit, { limits })
  await setUp?.(app)
  await app.listen({ port: 0, host: '127.0.0.1' })
  return { server: app.server, app, transport: overSocket }
}

/** Mercurius compiles a document that it has seen before, so each is first shown to it in vain. */
function startMercuriusWithJit(limits, service) {
  async function setUp(app) {
    app.graphql.addHook('preExecution', async (_, __, { isRehearsal }) => {
      if (isRehearsal) throw new Error('Only a rehearsal')
    })
    app.addHook('preHandler', async ({ body }) => {
      const queries = [body ?? []].flat().map(({ query }) => query)
      await Promise.allSettled(queries.map((query) => app.graphql(query, { isRehearsal: true })))
    })
    await service.setUp?.(app)
  }
  return startMercurius(limits, { ...service, mercurius: { jit: 1, ...service.mercurius }, setUp })
}

const starters = {
  Apollo: startApollo,
  Yoga: startYoga,
  Mercurius: startMercurius,
  'Mercurius with JIT': startMercuriusWithJit,
}

export const serverNames = Object.keys(starters)

/** Runs a server until the test ends. Options that are not its own go to `createGraphQLLimits`. */
export async function serve(name, given) {
  const { sdl, resolvers, schema, apollo, before, socket, yoga, mercurius, setUp, ...options } =
    given
  const limits = createGraphQLLimits({ identify: ({ user, client }) => user || client, ...options })
  const { transport, ...started } = await starters[name](limits, given)
  const url = `http://127.0.0.1:${started.server.address().port}/graphql`
  return {
    ...started,
    limits,
    url,
    post: (request, headers?) => post(url, request, headers),
    subscribe: (request, headers?) => transport(url, request, headers),
  }
}
