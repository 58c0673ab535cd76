import { invalid, type RedisTransport } from '@rl/core'
import { withFastWrites } from './fast-writes.js'

/**
 * What the `Redis` and `Cluster` of ioredis and of iovalkey have in common. It names neither
 * library, so that an app needs only the one that it uses.
 */
export interface IoredisClient {
  readonly isCluster: boolean
  readonly options: object
}

/** Every command has a `Buffer` form, but these two have no types. */
type ScriptCommands = Record<
  'evalBuffer' | 'evalshaBuffer',
  (script: string, keyCount: number, keys: string[], argument: Buffer) => Promise<Buffer>
>

export function ioredisTransport(client: IoredisClient): RedisTransport {
  if (typeof (client as Partial<ScriptCommands>)?.evalshaBuffer !== 'function') {
    const remedy =
      'Pass a Redis or Cluster of ioredis or iovalkey. For node-redis, use @rl/node-redis.'
    throw invalid('INVALID_OPTION', 'client', client, remedy)
  }
  const commands = withFastWrites(client) as ScriptCommands
  return {
    isCluster: client.isCluster,
    // The client flattens its arguments anyway, so spreading the keys would only copy them again.
    send: (command, script, keys, argument) =>
      command === 'eval'
        ? commands.evalBuffer(script, keys.length, keys, argument)
        : commands.evalshaBuffer(script, keys.length, keys, argument),
  }
}
