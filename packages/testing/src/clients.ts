import type { EventEmitter } from 'node:events'
import type { RedisStoreOptions, Store } from '@rl/core'
import { ioredisStore } from '@rl/ioredis'
import { nodeRedisStore } from '@rl/node-redis'
import { Cluster, Redis } from 'ioredis'
import { createClient, createCluster, createSentinel } from 'redis'
import { host } from './port.js'

/** What a client can connect to: a server or proxy, a Cluster, or a Sentinel group. */
export type Target =
  | { url: string }
  | { primaries: { port: number; url: string }[] }
  | { name: string; sentinel: { port: number } }

/** An open client. */
export interface Connection {
  readonly client: EventEmitter
  store(options?: RedisStoreOptions): Store
  /** Closes at once, even if the server is dead or frozen. */
  close(): Promise<void>
}

/** An ACL user of the data nodes. */
export interface Login {
  username: string
  password: string
}

/** One client library. */
export interface Client {
  readonly name: 'ioredis' | 'node-redis'
  /** Resolves when the client is ready, or with `wait: false` as soon as it starts connecting. */
  connect(target: Target, options?: { wait?: boolean; login?: Login }): Promise<Connection>
}

const ignore = () => {}

function openIoredis(target: Target, login?: Login) {
  if ('url' in target) return new Redis(target.url, { ...login })
  if ('primaries' in target) {
    const nodes = target.primaries.map(({ port }) => ({ host, port }))
    return new Cluster(nodes, { redisOptions: { ...login } })
  }
  const sentinels = [{ host, port: target.sentinel.port }]
  return new Redis({ name: target.name, sentinels, ...login })
}

function openNodeRedis(target: Target, login?: Login) {
  if ('url' in target) return createClient({ url: target.url, ...login })
  if ('primaries' in target) {
    const rootNodes = target.primaries.map(({ url }) => ({ url }))
    return createCluster({ rootNodes, defaults: login })
  }
  const sentinelRootNodes = [{ host, port: target.sentinel.port }]
  return createSentinel({ name: target.name, sentinelRootNodes, nodeClientOptions: login })
}

/**
 * Both client libraries, with their default options and the `error` listener that every app needs.
 *
 * @example
 * for (const { connect } of clients) {
 *   const { store, close } = await connect(server)
 * }
 */
export const clients: readonly [Client, Client] = [
  {
    name: 'ioredis',
    async connect(target, { wait = true, login } = {}) {
      const client = openIoredis(target, login)
      const events: EventEmitter = client
      events.on('error', ignore)
      if (wait) await new Promise((resolve) => events.once('ready', resolve))
      return {
        client,
        store: (options) => ioredisStore(client, options),
        close: async () => client.disconnect(),
      }
    },
  },
  {
    name: 'node-redis',
    async connect(target, { wait = true, login } = {}) {
      const client = openNodeRedis(target, login)
      const events: EventEmitter = client
      events.on('error', ignore)
      const connecting: Promise<unknown> = client.connect()
      if (wait) await connecting
      else connecting.catch(ignore)
      return {
        client,
        store: (options) => nodeRedisStore(client, options),
        async close() {
          if (client.isOpen) await client.destroy()
        },
      }
    },
  },
]
