import { invalid, type RedisTransport } from '@rl/core'

/** RESP's type byte for a bulk string, which node-redis calls `RESP_TYPES.BLOB_STRING`. */
const BLOB_STRING = 36

interface CommandOptions {
  typeMapping: { [BLOB_STRING]: BufferConstructor }
  timeout: undefined
}

type ScriptCall = (
  script: string,
  options: { keys: string[]; arguments: Buffer[] },
) => Promise<unknown>

/** What a node-redis client, pool, cluster and sentinel have in common, whatever their modules. */
export interface NodeRedisClient {
  withCommandOptions(options: CommandOptions): { eval: ScriptCall; evalSha: ScriptCall }
}

/** A client of one connection. The other kinds have a `sendCommand` with other arguments. */
interface SingleClient {
  readonly options?: { keyPrefix?: unknown }
  sendCommand(args: (string | Buffer)[], options: CommandOptions): Promise<Buffer>
}

export function nodeRedisTransport(client: NodeRedisClient): RedisTransport {
  if (typeof client?.withCommandOptions !== 'function') {
    const remedy =
      'Pass a node-redis 5 or 6 client (await a promise). For ioredis, use @rl/ioredis.'
    throw invalid('INVALID_OPTION', 'client', client, remedy)
  }
  // A view of the client, which itself is unchanged. The store has a deadline of its own.
  const options = { typeMapping: { [BLOB_STRING]: Buffer }, timeout: undefined }
  const binary = client.withCommandOptions(options)
  // node-redis 5's Sentinel looks for them only here. Its `withTypeMapping` would change the client.
  Object.defineProperty(binary, 'commandOptions', { value: options })
  const isCluster = 'masters' in client && Array.isArray(client.masters)

  const send: RedisTransport['send'] = (command, script, keys, argument) => {
    const call = { keys, arguments: [argument] }
    const reply = command === 'eval' ? binary.eval(script, call) : binary.evalSha(script, call)
    return reply as Promise<Buffer>
  }
  // `sendCommand` takes 4 µs less than those two, but does not apply a `keyPrefix`.
  const single = binary as unknown as SingleClient
  const sendRaw: RedisTransport['send'] = (command, script, keys, argument) =>
    single.sendCommand([command, script, `${keys.length}`, ...keys, argument], options)
  const canSendRaw = 'isPubSubActive' in client && !single.options?.keyPrefix
  return { isCluster, defersWrites: true, send: canSendRaw ? sendRaw : send }
}
