import { memoryStore, type Store } from '@rl/core'
import { ioredisStore } from '@rl/ioredis'
import { nodeRedisStore } from '@rl/node-redis'
import { Redis } from 'ioredis'
import { createClient } from 'redis'
import type { Settings } from '../settings.js'

/** Does not wait for Redis: until it answers, the limiters count in this process's memory. */
export function createStore({ store, redisUrl }: Settings): Store {
  if (!redisUrl) return memoryStore()

  const options = { prefix: 'rl-demo', onError: log }
  const logClientError = withoutRepeats(log)
  if (store === 'ioredis') {
    return ioredisStore(new Redis(redisUrl).on('error', logClientError), options)
  }
  const client = createClient({ url: redisUrl }).on('error', logClientError)
  client.connect().catch(logClientError)
  return nodeRedisStore(client, options)
}

/** Only the message: a client's error object carries its command, which may be AUTH. */
function log(error: NodeJS.ErrnoException): void {
  console.warn(`Store: ${error.message || error.code}`)
}

/** A client reports the same error on every attempt to reconnect. */
function withoutRepeats(report: (error: Error) => void): (error: Error) => void {
  let latest: string | undefined
  return (error) => {
    if (error.message !== latest) report(error)
    latest = error.message
  }
}
