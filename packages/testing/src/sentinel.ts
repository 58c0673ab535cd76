import { host } from './port.js'
import { inSync } from './replica.js'
import { type RedisServer, startRedis, startServer } from './server.js'
import { until } from './until.js'

/** A primary, its replica and their Sentinel. The fields give the roles at the start. */
export interface RedisSentinel {
  /** The name under which Sentinel monitors the pair. */
  readonly name: string
  readonly primary: RedisServer
  readonly replica: RedisServer
  readonly sentinel: RedisServer
  stop(): Promise<void>
}

/**
 * Starts a primary, a replica, and a Sentinel that promotes the replica after a second of silence.
 *
 * @example
 * const group = await startSentinel()
 * await group.primary.kill()
 */
export async function startSentinel(): Promise<RedisSentinel> {
  const name = 'main'
  const primary = await startRedis()
  const replica = await startRedis({ args: ['--replicaof', host, String(primary.port)] })
  await inSync(replica)
  const config = [
    `sentinel monitor ${name} ${host} ${primary.port} 1`,
    `sentinel down-after-milliseconds ${name} 1000`,
    `sentinel failover-timeout ${name} 3000`,
  ]
  const sentinel = await startServer(config, ['--sentinel'], /\+monitor/)
  await until('Sentinel can promote the replica', async () => {
    const [fields = []] = await sentinel.call<string[][]>('SENTINEL', 'REPLICAS', name)
    return fields[fields.indexOf('master-link-status') + 1] === 'ok'
  })
  const stop = async () => {
    for (const server of [sentinel, replica, primary]) await server.stop()
  }
  return { name, primary, replica, sentinel, stop }
}
