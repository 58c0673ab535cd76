import { invalid, type RedisTransport } from '@rl/core'

/** RESP's type byte for a bulk string, which node-redis calls `RESP_TYPES.BLOB_STRING`. */
const BLOB_STRING = 36

type ScriptCall = (
  script: string,
  options: { keys: string[]; arguments: Buffer[] },
) => Promise<unknown>

/** What a node-redis client, pool, cluster and sentinel have in common, whatever their modules. */
export interface NodeRedisClient {
  withCommandOptions(options: {
    typeMapping: { [BLOB_STRING]: BufferConstructor }
    timeout: undefined
  }): {
    eval: ScriptCall
    evalSha: ScriptCall
  }
}

export function nodeRedisTransport(client: NodeRedisClient): RedisTransport {
  if (typeof client?.withCommandOptions !== 'function') {
    const remedy =
      'Pass a node-redis 5 or 6 client (await a promise). For ioredis, use @rl/ioredis.'
    throw invalid('INVALID_OPTION', 'client', client, remedy)
  }
  // A view of the client, which itself is unchanged. The store has a deadline of its own.
  const binary = client.withCommandOptions({
    typeMapping: { [BLOB_STRING]: Buffer },
    timeout: undefined,
  })
  return {
    isCluster: 'masters' in client && Array.isArray(client.masters),
    // Unlike `sendCommand`, these two apply the client's `keyPrefix`.
    send(command, script, keys, argument) {
      const options = { keys, arguments: [argument] }
      const reply =
        command === 'eval' ? binary.eval(script, options) : binary.evalSha(script, options)
      return reply as Promise<Buffer>
    },
  }
}
