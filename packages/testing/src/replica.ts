import type { RedisServer } from './server.js'
import { until } from './until.js'

/** Resolves once a replica holds its primary's data and follows its writes. */
export function inSync(replica: RedisServer): Promise<void> {
  return until('the replica is in sync', async () =>
    (await replica.call<string>('INFO', 'replication')).includes('master_link_status:up'),
  )
}
