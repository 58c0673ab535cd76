import { Keyspace } from '../memory/keyspace.js'
import { type Decision, repeatDenial } from '../store/decision.js'
import type { Rule } from '../store/rule.js'
import type { Check, Store } from '../store/store.js'

const MAX_DENIALS = 10_000

interface Denial {
  readonly check: Check
  readonly decision: Decision
  readonly answeredAt: number
}

/** The latest denial for each name and key on one store. */
export class Denials {
  private readonly keyspace = new Keyspace<Denial>(MAX_DENIALS)

  constructor(private readonly store: Store) {}

  decide(check: Check, rememberMs: number): Promise<Decision> {
    const now = this.store.now()
    const slot = this.keyspace.use(check.rule.banScope, check.key)
    const denial = slot && now < slot.expiresAt ? slot.value : undefined
    if (denial?.check.rule !== check.rule || denial.check.cost !== check.cost) {
      return this.ask(check, rememberMs, now)
    }
    return Promise.resolve(repeatDenial(check, denial.decision, now - denial.answeredAt))
  }

  forget(rule: Rule, key: string): void {
    this.keyspace.drop(this.keyspace.use(rule.banScope, key))
  }

  private async ask(check: Check, rememberMs: number, askedAt: number): Promise<Decision> {
    const decision = await this.store.decide(check)
    if (decision.degraded || (decision.reason !== 'limit' && decision.reason !== 'banned')) {
      return decision
    }
    // The store counted from a time after `askedAt`, which it rounded down by less than 1 ms.
    const expiresAt = askedAt + Math.min(rememberMs, decision.retryAfterMs - 1)
    const denial = { check, decision: { ...decision }, answeredAt: this.store.now() }
    this.forget(check.rule, check.key)
    this.keyspace.add(check.rule.banScope, check.key, denial, expiresAt, denial.answeredAt)
    return decision
  }
}

const denialsByStore = new WeakMap<Store, Denials>()

export function denialsOf(store: Store): Denials {
  const denials = denialsByStore.get(store) ?? new Denials(store)
  denialsByStore.set(store, denials)
  return denials
}

export function forgetDenial(rule: Rule, key: string): void {
  denialsByStore.get(rule.store)?.forget(rule, key)
}
