import { allOrNothing, Ledger } from '../memory/ledger.js'
import { createDecision, type Decision } from '../store/decision.js'
import type { Rule } from '../store/rule.js'
import type { Check } from '../store/store.js'

const MAX_LOCAL_KEYS = 100_000

/** Decides what Redis could not, as each limiter's `whenUnavailable` says. */
export class Fallback {
  private readonly ledger = new Ledger(MAX_LOCAL_KEYS)

  decide(check: Check, retryAfterMs: number): Decision {
    const { whenUnavailable, policy } = check.rule
    if (whenUnavailable === 'deny') return refuse(check, retryAfterMs)
    if (whenUnavailable === 'local') return degraded(this.ledger.decide(check, now()))
    return degraded(createDecision(check, undefined, policy.capacity, 0, 0))
  }

  decideAll(checks: readonly Check[], retryAfterMs: number): Decision[] {
    return allOrNothing(checks, (check) => this.decide(check, retryAfterMs))
  }

  settle(check: Check, change: number): void {
    this.ledger.settle(check, change, now())
  }

  reset(rule: Rule, key: string): void {
    this.ledger.reset(rule, key)
  }
}

export function refuse(check: Check, retryAfterMs: number): Decision {
  return degraded(createDecision(check, 'unavailable', 0, retryAfterMs, retryAfterMs))
}

function degraded(decision: Decision): Decision {
  decision.degraded = true
  return decision
}

function now(): number {
  return Math.floor(performance.now())
}
