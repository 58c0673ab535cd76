import { clients, startCluster, startRedis } from '@rl/testing'
import { redisConformance } from '@rl/testing/conformance'
import { describe } from 'vitest'
import { nodeRedisTransport } from '../src/transport.js'

describe.each([
  ['one server', startRedis],
  ['a Cluster', startCluster],
])('node-redis on %s', (_, start) => {
  redisConformance({ start, client: clients[1], transport: nodeRedisTransport })
})
