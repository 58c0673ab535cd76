// Gives each adapter the objects of its library. Compiled, never run.
import { ApolloServer } from '@apollo/server'
import { getConnInfo } from '@hono/bun'
import { createLimiter, type Decision, tokenBucket } from '@rl/core'
import { inspect } from '@rl/core/admin'
import { withRateLimit } from '@rl/core/fetch'
import * as forExpress from '@rl/express'
import * as forFastify from '@rl/fastify'
import { glideStore } from '@rl/glide'
import { createGraphQLLimits } from '@rl/graphql'
import { rateLimitPlugin } from '@rl/graphql/apollo'
import { mercuriusRateLimit } from '@rl/graphql/mercurius'
import { useRateLimit } from '@rl/graphql/yoga'
import * as forHono from '@rl/hono'
import { ioredisStore } from '@rl/ioredis'
import * as forKoa from '@rl/koa'
import { nodeRedisStore } from '@rl/node-redis'
import type { GlideClusterClient } from '@valkey/valkey-glide'
import express from 'express'
import Fastify from 'fastify'
import { createYoga } from 'graphql-yoga'
import { Hono } from 'hono'
import { Redis } from 'ioredis'
import { Cluster } from 'iovalkey'
import Koa from 'koa'
import { createClient } from 'redis'

declare const glide: GlideClusterClient
declare function use(decisions: readonly Decision[] | undefined): string

const store = ioredisStore(new Redis())
ioredisStore(new Cluster([]))
nodeRedisStore(createClient())
glideStore(glide)
// @ts-expect-error The types are real: a client of another library is refused.
ioredisStore(createClient())

const policy = tokenBucket({ limit: 100, window: '1m' })
const limiter = createLimiter({ store, name: 'api', policy })
inspect(limiter, 'user:42').then(({ used }) => used.toFixed())

new Koa().use(forKoa.rateLimit({ limiter }))
express()
  .use(forExpress.rateLimit({ limiter }))
  .get('/', (request, response) => void response.send(use(request.rateLimit)))
Fastify()
  .register(forFastify.rateLimit, { limiter })
  .get('/', { config: { rateLimit: { limiter } } }, (request) => use(request.rateLimit))
new Hono()
  .use(forHono.rateLimit({ limiter, getConnInfo }))
  .get('/', (c) => c.text(use(c.get('rateLimit'))))
withRateLimit({ limiter, trustProxy: 1 }, () => new Response('Hello'))

const limits = createGraphQLLimits({ store, identify: () => 'caller' })
new ApolloServer({ typeDefs: '', plugins: [rateLimitPlugin(limits)] })
createYoga({ plugins: [useRateLimit(limits)] })
Fastify().register(mercuriusRateLimit, { limits })
