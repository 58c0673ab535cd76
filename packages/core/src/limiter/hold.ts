import { checkBehind, type Decision } from '../store/decision.js'
import { settle } from './amend.js'
import { pause } from './pause.js'

/** Gives `result` at the turn of its decisions. An abort before then refunds them and rejects. */
export async function deliver<T extends { allowed: boolean }>(
  result: T,
  decisions: readonly Decision[],
  hold: boolean,
  signal: AbortSignal | undefined,
): Promise<T> {
  const delayMs = hold && result.allowed ? Math.max(0, ...decisions.map(enforcedDelayMs)) : 0
  if (delayMs > 0 && !signal?.aborted) await pause(delayMs, signal)
  if (!signal?.aborted) return result
  await Promise.all(decisions.map((decision) => settle(decision, 0)))
  throw signal.reason
}

/** `deliver` with no signal, which makes no promise for a caller whose turn is now. */
export function deliverOnTime(decision: Decision): Decision | Promise<Decision> {
  return decision.delayMs > 0 ? deliver(decision, [decision], true, undefined) : decision
}

function enforcedDelayMs(decision: Decision): number {
  return checkBehind(decision)?.rule.shadow ? 0 : decision.delayMs
}
