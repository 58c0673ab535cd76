import { createRedisStore, type RedisStoreOptions, type Store } from '@rl/core'
import { type NodeRedisClient, nodeRedisTransport } from './transport.js'

/**
 * A store on a node-redis client, pool, cluster or sentinel. It stays yours to connect and close.
 *
 * @example
 * const store = nodeRedisStore(await createClient().connect(), { prefix: 'shop' })
 */
export function nodeRedisStore(client: NodeRedisClient, options?: RedisStoreOptions): Store {
  return createRedisStore(nodeRedisTransport(client), options)
}
