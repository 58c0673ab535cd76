import { channel } from 'node:diagnostics_channel'
import type { Decision } from '../store/decision.js'
import type { Check } from '../store/store.js'

/** What `rl:decision` publishes. It holds no key. Each entry of a `consumeAll` is a `consume`. */
export interface DecisionEvent {
  operation: 'consume' | 'peek' | 'wait'
  shadow: boolean
  cost: number
  decision: Decision
}

const decisions = channel('rl:decision')

export function isObserved(): boolean {
  return decisions.hasSubscribers
}

export function publish(
  operation: DecisionEvent['operation'],
  { rule, cost }: Check,
  decision: Decision,
): Decision {
  if (isObserved()) {
    decisions.publish({ operation, shadow: rule.shadow, cost, decision } satisfies DecisionEvent)
  }
  return decision
}
