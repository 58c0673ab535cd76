import { clients, startCluster, startRedis } from '@rl/testing'
import { redisConformance } from '@rl/testing/conformance'
import { describe } from 'vitest'
import { ioredisTransport } from '../src/transport.js'

describe.each([
  ['one server', startRedis],
  ['a Cluster', startCluster],
])('ioredis on %s', (_, start) => {
  redisConformance({ start, client: clients[0], transport: ioredisTransport })
})
