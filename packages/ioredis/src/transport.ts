import { invalid, type RedisTransport } from '@rl/core'
import { withFastEncoding } from './fast-encoding.js'

/**
 * What the `Redis` and `Cluster` of ioredis and of iovalkey have in common. It names neither
 * library, so that an app needs only the one that it uses.
 */
export interface IoredisClient {
  readonly isCluster: boolean
  readonly options: { enableAutoPipelining?: boolean | undefined }
  pipeline(): { exec(): Promise<[error: Error | null, reply: unknown][] | null> }
}

/** Every command has a `Buffer` form, on clients and pipelines, but these two have no types. */
type ScriptCommands<Result> = Record<
  'evalBuffer' | 'evalshaBuffer',
  (script: string, keyCount: number, keys: string[], argument: Buffer) => Result
>

type Send = RedisTransport['send']

export function ioredisTransport(client: IoredisClient): RedisTransport {
  if (typeof (client as unknown as ScriptCommands<unknown>)?.evalshaBuffer !== 'function') {
    const remedy =
      'Pass a Redis or Cluster of ioredis or iovalkey. For node-redis, use @rl/node-redis.'
    throw invalid('INVALID_OPTION', 'client', client, remedy)
  }
  const { isCluster, options } = client
  if (!options.enableAutoPipelining) return { isCluster, send: sendOn(withFastEncoding(client)) }
  return isCluster
    ? { isCluster, send: inOwnPipeline(client) }
    : { isCluster, defersWrites: true, send: sendOn(client) }
}

/** The client flattens its arguments anyway, so spreading the keys would only copy them again. */
function sendOn(clientOrPipeline: object): Send {
  const commands = clientOrPipeline as ScriptCommands<Promise<Buffer>>
  return (command, script, keys, argument) =>
    command === 'eval'
      ? commands.evalBuffer(script, keys.length, keys, argument)
      : commands.evalshaBuffer(script, keys.length, keys, argument)
}

/**
 * With auto-pipelining, iovalkey and ioredis before 5.11 take a script's hash for its key. They put
 * calls for different shards in one pipeline, and then refuse to send it. A pipeline that we make
 * ourselves is routed by its real keys.
 */
function inOwnPipeline(client: IoredisClient): Send {
  return async (...call) => {
    const pipeline = client.pipeline()
    sendOn(pipeline)(...call)
    const [error, reply] = (await pipeline.exec())?.[0] ?? []
    if (error) throw error
    return reply as Buffer
  }
}
