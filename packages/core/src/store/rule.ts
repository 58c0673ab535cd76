import { catalog } from '../algorithms/catalog.js'
import type { Policy } from '../algorithms/policy.js'
import type { Store } from './store.js'

/** What a limiter answers while Redis does not: its policy in this process's memory, yes, or no. */
export type WhenUnavailable = 'local' | 'allow' | 'deny'

export interface RuleSettings {
  readonly store: Store
  readonly name: string
  readonly shadow: boolean
  readonly whenUnavailable: WhenUnavailable
  /** 0 for a limiter without bans. */
  readonly banForMs: number
}

/** A limiter's settings with one policy: all that a store needs to know, worked out once. */
export interface Rule extends RuleSettings {
  readonly policy: Policy
  /** The capacity, or -1 for a limit of 0, which refuses even a cost of 0. */
  readonly maxCost: number
  /** Rules with the same scope share their counts. Scopes are part of the stored keys. */
  readonly scope: string
  readonly banScope: string
  readonly marksScope: string
}

/** Whether its admitted callers wait for a turn. */
export function queues({ policy, shadow }: Rule): boolean {
  return policy.algorithm === 'leakyBucket' && !shadow
}

export function createRule(settings: RuleSettings, policy: Policy): Rule {
  const { store, name, shadow, whenUnavailable, banForMs } = settings
  const owner = shadow ? `${name}:shadow` : name
  const slices = policy.algorithm === 'slidingWindow' ? `x${policy.buckets}` : ''
  const shape = `${catalog[policy.algorithm].letter}${spell(policy.windowMs)}${slices}`
  return {
    store,
    name,
    shadow,
    whenUnavailable,
    banForMs,
    policy,
    maxCost: policy.limit === 0 ? -1 : policy.capacity,
    scope: `${owner}:${shape}:`,
    banScope: `${owner}:ban:`,
    marksScope: `${owner}:marks:${shape}:`,
  }
}

const UNITS = Object.entries({ d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000 })

/** In the largest unit that is exact. A short key takes a smaller allocation in Redis. */
function spell(windowMs: number): string {
  const [unit, unitMs] = UNITS.find(([, ms]) => windowMs % ms === 0) ?? ['ms', 1]
  return `${windowMs / unitMs}${unit}`
}
