import { allOrNothing, MemoryEngine } from '../memory/engine.js'
import { type Amendment, checkOf } from '../store/amendment.js'
import { type Check, chargeAsked } from '../store/check.js'
import type { Decision } from '../store/decision.js'
import { createDecision } from '../store/issued-decision.js'
import { decisionFor } from '../store/outcome.js'

const MAX_KEYS_PER_LIMITER = 100_000

/** Decides what Redis could not, as each limiter's `whenUnavailable` says. */
export class Fallback {
  /** One for each limiter's name, so that a flood of keys on one evicts nothing of another's. */
  private readonly engines = new Map<string, MemoryEngine>()
  /** Redis's time minus `performance.now()`. Calendars need the date, and ours may be wrong. */
  private offsetMs: number | undefined

  /** The clock is set once, and from then on never jumps. */
  learnClock(now: number): void {
    this.offsetMs ??= now - performance.now()
  }

  decide(check: Check, retryAfterMs: number): Decision {
    const { whenUnavailable, policy, name } = check.rule
    if (whenUnavailable === 'deny') return withoutAnswer(check, retryAfterMs)
    if (whenUnavailable === 'allow') {
      const decision = degraded(createDecision(check, undefined, policy.capacity, 0, 0))
      // Nothing is counted, but a caller who asked for what fits has to know how much to use.
      const most = check.mode === 'charge' ? Infinity : policy.capacity
      if (!decision.reason) decision.charged = Math.min(chargeAsked(check), most)
      return decision
    }
    const engine = this.engines.getOrInsertComputed(
      name,
      () => new MemoryEngine(MAX_KEYS_PER_LIMITER),
    )
    return degraded(decisionFor(engine.decide(check, this.now())))
  }

  decideAll(checks: readonly Check[], retryAfterMs: number): Decision[] {
    return allOrNothing(checks, (check) => this.decide(check, retryAfterMs))
  }

  amend(amendment: Amendment): boolean {
    return this.engines.get(checkOf(amendment).rule.name)?.amend(amendment, this.now()) ?? false
  }

  private now(): number {
    this.learnClock(Date.now())
    return Math.floor(performance.now() + (this.offsetMs as number))
  }
}

/** The decision when no one can count: a refusal, except that a `charge` is only left uncounted. */
export function withoutAnswer(check: Check, retryAfterMs: number): Decision {
  if (check.mode === 'charge') return degraded(createDecision(check, undefined, 0, 0, 0))
  return degraded(createDecision(check, 'unavailable', 0, retryAfterMs, retryAfterMs))
}

function degraded(decision: Decision): Decision {
  decision.degraded = true
  return decision
}
