import { invalid, type RedisTransport } from '@rl/core'
import type { Cluster, Redis } from 'ioredis'

export type IoredisClient = Redis | Cluster

/** ioredis has a `Buffer` form of every command, but declares no types for these two. */
type BufferCommands = Record<
  'evalBuffer' | 'evalshaBuffer',
  (script: string, keyCount: number, ...rest: (string | Buffer)[]) => Promise<Buffer>
>

export function ioredisTransport(client: IoredisClient): RedisTransport {
  const commands = client as unknown as BufferCommands
  if (typeof commands?.evalshaBuffer !== 'function') {
    const remedy = 'Pass an ioredis Redis or Cluster. For node-redis, use @rl/node-redis.'
    throw invalid('INVALID_OPTION', 'client', client, remedy)
  }
  return {
    isCluster: client.isCluster,
    send: (command, script, keys, argument) =>
      command === 'eval'
        ? commands.evalBuffer(script, keys.length, ...keys, argument)
        : commands.evalshaBuffer(script, keys.length, ...keys, argument),
  }
}
