import { Keyspace } from '../collections/keyspace.js'
import type { Check } from '../store/check.js'
import type { Decision } from '../store/decision.js'
import { repeatDecision } from '../store/issued-decision.js'
import type { Observer, Store } from '../store/store.js'

const MAX_DENIALS = 10_000

interface Denial {
  readonly check: Check
  readonly decision: Decision
  readonly answeredAt: number
}

/** The latest denial for each limiter's name and key, for the limiters with `rememberDenials`. */
export class RememberedDenials {
  isInUse = false
  private readonly keyspace = new Keyspace(MAX_DENIALS)

  constructor(private readonly store: Store) {}

  /** The remembered answer to this very question, if there is one. */
  recall(check: Check, now: number): Decision | undefined {
    const stored = this.keyspace.use(check.rule.name, check.key)
    if (!stored || now >= stored.expiresAt) return undefined
    const { check: asked, decision, answeredAt } = stored.value as Denial
    const isSame = asked.rule === check.rule && asked.least === check.least
    return isSame ? repeatDecision(check, decision, now - answeredAt) : undefined
  }

  /** Wraps an observer, so that a denial of a check made at `askedAt` is remembered. */
  remembering(observe: Observer, askedAt: number, rememberMs: number): Observer {
    this.isInUse = true
    return (check, decision) => {
      observe(check, decision)
      if (decision.degraded || (decision.reason !== 'limit' && decision.reason !== 'banned')) return
      // A slot may be released at any moment, so such a denial says nothing of the next.
      if (decision.reason === 'limit' && check.rule.algorithm.holdsSlots) return
      // The store counted from a time after `askedAt`, which it rounded down by less than 1 ms.
      const expiresAt = askedAt + Math.min(rememberMs, decision.retryAfterMs - 1)
      const denial = { check, decision: { ...decision }, answeredAt: this.store.now() }
      this.keyspace.set(check.rule.name, check.key, denial, expiresAt, denial.answeredAt)
    }
  }

  forget(name: string, key: string): void {
    if (this.isInUse) this.keyspace.delete(name, key)
  }
}
