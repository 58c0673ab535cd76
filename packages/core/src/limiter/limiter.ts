import type { Policy } from '../algorithms/policy.js'
import type { Duration } from '../input/duration.js'
import type { Key } from '../input/key.js'
import type { Decision } from '../store/decision.js'
import type { WhenUnavailable } from '../store/rule.js'
import type { Store } from '../store/store.js'

export interface LimiterOptions {
  store: Store
  /** Limiters with the same name, algorithm and window share their counts across processes. */
  name: string
  policy: Policy
  /** The answer while Redis gives none. Default `'local'`: the policy, in this process's memory. */
  whenUnavailable?: WhenUnavailable
  /** Running out of allowance locks the key for this long. */
  banFor?: Duration
  /** Counts and reports as if enforcing, but never refuses, holds or vetoes. */
  shadow?: boolean
  /** Repeats a denial from this process's memory for up to this long, to keep a flood off Redis. */
  rememberDenials?: Duration
}

export interface CheckOptions {
  /** A whole number of units. Default 1. */
  cost?: number
  /** Replaces the limiter's policy for this call. */
  policy?: Policy
}

export interface HoldOptions {
  /** `false` resolves at once, and leaves a leaky bucket's `delayMs` to the caller. */
  hold?: boolean
  /** An abort refunds, and rejects with the signal's reason. */
  signal?: AbortSignal
}

export interface ConsumeOptions extends CheckOptions, HoldOptions {}

export interface WaitOptions extends CheckOptions, Pick<HoldOptions, 'signal'> {
  /** Without one, it waits for as long as it takes. */
  timeout?: Duration
}

/** A denial is a value. The methods reject only for bad input, an abort, or where they say so. */
export interface Limiter {
  readonly name: string
  readonly store: Store
  readonly policy: Policy
  readonly shadow: boolean
  /** Charges the cost if it fits. Under a leaky bucket it resolves at the caller's turn. */
  consume(key: Key, options?: ConsumeOptions): Promise<Decision>
  /** Says whether the cost would fit, and what remains now. Charges nothing. */
  peek(key: Key, options?: CheckOptions): Promise<Decision>
  /** Resolves once admitted, in order of arrival, or with the denial once that can't be in time. */
  wait(key: Key, options?: WaitOptions): Promise<Decision>
  /** Corrects a charge to its actual cost, up or down. Only the first call has any effect. */
  settle(decision: Decision, actualCost: number): Promise<void>
  /** Settles at 0. */
  refund(decision: Decision): Promise<void>
  /** Locks a key for at least this long. Needs `banFor`. Rejects if Redis can't be reached. */
  ban(key: Key, duration: Duration): Promise<void>
  /** Clears a key's usage and its ban. Rejects if Redis can't be reached. */
  reset(key: Key, options?: Pick<CheckOptions, 'policy'>): Promise<void>
}
