import { describe } from 'vitest'
import { admin } from './admin.js'
import { bans } from './bans.js'
import { bucketAlgorithms } from './buckets.js'
import { calendars } from './calendars.js'
import { charging } from './charging.js'
import { drivenRedis, type RedisSetup } from './driven-redis.js'
import { escalation } from './escalation.js'
import { groups } from './groups.js'
import { loweredLimits } from './lowered-limits.js'
import { operatorBans } from './operator-bans.js'
import { overrides } from './overrides.js'
import { partialGrants } from './partial-grants.js'
import { policies } from './policies.js'
import { receipts } from './receipts.js'
import { createRig, type OpenStore } from './rig.js'
import { settling } from './settling.js'
import { shadow } from './shadow.js'
import { sharing } from './sharing.js'
import { slots } from './slots.js'
import { storage } from './storage.js'
import { windowAlgorithms } from './windows.js'

export { drivenRedis, editScripts } from './driven-redis.js'
export * from './rig.js'

const topics = {
  policies,
  windows: windowAlgorithms,
  buckets: bucketAlgorithms,
  sharing,
  consumeAll: groups,
  settling,
  charge: charging,
  atLeast: partialGrants,
  receipts,
  concurrency: slots,
  calendarWindow: calendars,
  bans,
  'bans by an operator': operatorBans,
  escalation,
  overrides,
  'a lowered limit': loweredLimits,
  admin,
  shadow,
}

/**
 * Declares the tests that every store must pass.
 *
 * @example
 * storeConformance((now) => memoryStore({ now }))
 */
export function storeConformance(open: OpenStore, join?: OpenStore) {
  for (const [title, topic] of Object.entries(topics)) {
    describe(title, () => topic(() => createRig(open, join)))
  }
}

/**
 * Declares the same tests for a Redis client, and those of what it leaves in Redis.
 *
 * @example
 * redisConformance({ start: startCluster, client: clients[0], transport: ioredisTransport })
 */
export function redisConformance(setup: RedisSetup) {
  const redis = drivenRedis(setup)
  storeConformance(redis.open, redis.join)
  describe('storage', () => storage(redis))
}
