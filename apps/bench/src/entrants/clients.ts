import { Cluster, Redis } from 'ioredis'
import { createClient, createCluster } from 'redis'

/** Peers also run with the one option of each client that can make it faster. */
export type ClientName =
  'ioredis' | 'ioredis, auto-pipelining' | 'node-redis' | 'node-redis, no command timeout'

/** Where an entrant keeps its counts. */
export interface Target {
  /** One port for a single server, or those of a Cluster's primaries. */
  ports: number[]
  /** A single server's database, so that no entrant's keys are found among another's. */
  db: number
}

const host = '127.0.0.1'

export const isIoredis = (name: ClientName) => name.startsWith('ioredis')

export async function openIoredis(
  name: ClientName,
  { ports, db }: Target,
): Promise<Redis | Cluster> {
  const options = { enableAutoPipelining: name !== 'ioredis', lazyConnect: true }
  const nodes = ports.map((port) => ({ host, port }))
  const client =
    ports.length > 1 ? new Cluster(nodes, options) : new Redis({ ...nodes[0], db, ...options })
  await client.connect()
  return client
}

export function openNodeRedis(name: ClientName, { ports, db }: Target) {
  const options = name === 'node-redis' ? {} : { commandOptions: { timeout: undefined } }
  const rootNodes = ports.map((port) => ({ url: `redis://${host}:${port}` }))
  return ports.length > 1
    ? createCluster({ rootNodes, ...options }).connect()
    : createClient({ ...rootNodes[0], database: db, ...options }).connect()
}

export function openClient(name: ClientName, target: Target) {
  return isIoredis(name) ? openIoredis(name, target) : openNodeRedis(name, target)
}
