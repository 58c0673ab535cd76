import { host } from './port.js'
import { inSync } from './replica.js'
import { type RedisServer, startRedis } from './server.js'
import { until } from './until.js'

const slotCount = 16_384

/** A running Cluster. `primaries` and `replicas` give the roles at the start, in matching order. */
export interface RedisCluster {
  readonly primaries: RedisServer[]
  readonly replicas: RedisServer[]
  /** The primary that serves a key now, as the first node sees it. */
  ownerOf(key: string): Promise<RedisServer>
  /**
   * Migrates the slot of a key. `midway` runs when only that key has moved or, if it is not stored,
   * half of the slot's keys.
   */
  moveSlot(key: string, to: RedisServer, midway?: () => Promise<unknown>): Promise<void>
  stop(): Promise<void>
}

export interface ClusterOptions {
  /** Default 3. */
  primaries?: number
  /** Gives each primary one replica. */
  replicas?: boolean
  args?: string[]
}

const idOf = (node: RedisServer) => node.call<string>('CLUSTER', 'MYID')

async function allSee(nodes: RedisServer[], what: string, holds: (view: string) => boolean) {
  for (const node of nodes) {
    await until(what, async () => {
      const parts = ['INFO', 'NODES'].map((part) => node.call<string>('CLUSTER', part))
      return holds((await Promise.all(parts)).join('\n'))
    })
  }
}

async function form(primaries: RedisServer[], replicas: RedisServer[]): Promise<void> {
  const nodes = [...primaries, ...replicas]
  const slots = Array.from({ length: slotCount }, (_, slot) => slot)
  const share = Math.ceil(slotCount / primaries.length)
  for (const [index, node] of nodes.entries()) {
    await node.call('CLUSTER', 'SET-CONFIG-EPOCH', index + 1)
    const own = slots.slice(index * share, (index + 1) * share)
    if (own.length > 0) await node.call('CLUSTER', 'ADDSLOTS', ...own)
    for (const met of nodes.slice(0, index)) await node.call('CLUSTER', 'MEET', host, met.port)
  }
  await allSee(
    nodes,
    'the nodes have met',
    (view) => view.match(/master .* connected/g)?.length === nodes.length,
  )
  for (const [index, primary] of primaries.entries()) {
    await replicas[index]?.call('CLUSTER', 'REPLICATE', await idOf(primary))
  }
  await Promise.all(replicas.map(inSync))
  await allSee(
    nodes,
    'the cluster is up',
    (view) =>
      view.includes('cluster_state:ok') &&
      view.includes(`cluster_slots_ok:${slotCount}`) &&
      (view.match(/slave /g)?.length ?? 0) === replicas.length,
  )
}

/**
 * Starts a Cluster that notices a dead node within about a second, and whose other shards keep
 * serving without it.
 *
 * @example
 * const cluster = await startCluster({ replicas: true })
 * await cluster.primaries[1].kill()
 */
export async function startCluster(options: ClusterOptions = {}): Promise<RedisCluster> {
  const { primaries: count = 3, replicas: replicated = false } = options
  const args = [
    ...['--cluster-enabled', 'yes'],
    ...['--cluster-node-timeout', '1000'],
    ...['--cluster-require-full-coverage', 'no'],
    ...['--repl-ping-replica-period', '1'],
    ...(options.args ?? []),
  ]
  const start = (length: number) => Promise.all(Array.from({ length }, () => startRedis({ args })))
  const [primaries, replicas] = await Promise.all([start(count), start(replicated ? count : 0)])
  const nodes = [...primaries, ...replicas]
  const [first] = nodes
  if (!first) throw new Error('A cluster needs at least one primary')
  await form(primaries, replicas)

  const slotOf = (key: string) => first.call<number>('CLUSTER', 'KEYSLOT', key)

  const ownerOf = async (key: string) => {
    const slot = await slotOf(key)
    const ranges = await first.call<[number, number, [string, number]][]>('CLUSTER', 'SLOTS')
    const port = ranges.find(([from, to]) => from <= slot && slot <= to)?.[2][1]
    const owner = nodes.find((node) => node.port === port)
    if (!owner) throw new Error(`No node serves slot ${slot}`)
    return owner
  }

  return {
    primaries,
    replicas,
    ownerOf,
    async moveSlot(key, to, midway) {
      const [slot, from] = await Promise.all([slotOf(key), ownerOf(key)])
      if (from === to) return
      const [fromId, toId] = await Promise.all([idOf(from), idOf(to)])
      const left = () => from.call<string[]>('CLUSTER', 'GETKEYSINSLOT', slot, 10_000)
      const migrate = async (keys: string[]) => {
        if (keys.length > 0) await from.call('MIGRATE', host, to.port, '', 0, 5000, 'KEYS', ...keys)
        return keys.length
      }
      await to.call('CLUSTER', 'SETSLOT', slot, 'IMPORTING', fromId)
      await from.call('CLUSTER', 'SETSLOT', slot, 'MIGRATING', toId)
      const keys = await left()
      await migrate(keys.includes(key) ? [key] : keys.filter((_, index) => index % 2 === 0))
      await midway?.()
      while (await migrate(await left())) {}
      for (const node of new Set([to, from, ...primaries])) {
        await node.call('CLUSTER', 'SETSLOT', slot, 'NODE', toId)
      }
    },
    stop: async () => void (await Promise.all(nodes.map((node) => node.stop()))),
  }
}
