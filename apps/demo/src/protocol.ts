// What the service and its page say to each other.
import type { Decision, Policy } from '@rl/core'

export type Algorithm = Policy['algorithm']

/** One request, as each of the five algorithms decided it. */
export interface Comparison {
  /** The store decided at some time from `askedAt` to `answeredAt`, by the service's clock. */
  askedAt: number
  answeredAt: number
  decisions: Record<Algorithm, Decision>
}

export interface StoreFacts {
  /** Where the counts are kept, for people to read. It never holds credentials. */
  place: string
  store: 'ioredis' | 'node-redis' | 'memory'
  workers: number
  /** `null` unless the demo started this Redis itself. */
  frozen: boolean | null
}

export interface StoreStatus extends StoreFacts {
  degraded: boolean
}
