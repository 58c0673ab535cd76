import { findRedisServer, startRedis } from '@rl/testing'
import type { StoreFacts } from '../protocol.js'
import type { Settings } from '../settings.js'

export interface StoreChoice {
  facts: StoreFacts
  why: string
  redisUrl: string | undefined
  setFrozen(frozen: boolean): boolean
  stop(): Promise<void>
}

const NOT_OURS = { setFrozen: () => false, stop: async () => {} }

/** The Redis at `REDIS_URL`, else one that the demo starts, else memory. */
export async function chooseStore(settings: Settings): Promise<StoreChoice> {
  const { redisUrl, store, workers } = settings
  if (store === 'memory') return inMemory(workers, 'STORE is memory')
  if (redisUrl) {
    const facts = { place: placeOf(redisUrl), store, workers, frozen: null }
    return { ...NOT_OURS, facts, redisUrl, why: 'from REDIS_URL' }
  }
  if (!findRedisServer()) return inMemory(workers, 'REDIS_URL is unset and no Redis is installed')

  const server = await startRedis()
  const facts = { place: placeOf(server.url), store, workers, frozen: false }
  return {
    facts,
    redisUrl: server.url,
    why: 'started by the demo',
    setFrozen(frozen) {
      if (frozen) server.freeze()
      else server.thaw()
      facts.frozen = frozen
      return true
    },
    stop: server.stop,
  }
}

function inMemory(workers: number, why: string): StoreChoice {
  if (workers > 1) {
    throw new Error(
      `WORKERS is ${workers}, but workers can share limits only on Redis, and ${why}.`,
    )
  }
  const facts: StoreFacts = { place: 'Memory', store: 'memory', workers, frozen: null }
  return { ...NOT_OURS, facts, redisUrl: undefined, why }
}

function placeOf(redisUrl: string): string {
  return `Redis at ${new URL(redisUrl).host}`
}
