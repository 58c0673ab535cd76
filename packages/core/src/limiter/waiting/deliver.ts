import type { Check } from '../../store/check.js'
import type { Decision } from '../../store/decision.js'
import type { LocalState } from '../local-state.js'
import { onAbort } from './abort.js'

/**
 * Gives the store's answer to its caller, at the caller's turn if `hold` is set. An abort rejects
 * at once, and what was charged is taken back whenever the answer comes.
 */
export function deliver(
  local: LocalState,
  checks: readonly Check[],
  answer: Promise<Decision[]>,
  hold: boolean,
  signal: AbortSignal | undefined,
): Promise<Decision[]> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) reject(signal.reason)
    const stopListening = onAbort(signal, () => reject(signal?.reason))
    const pass = (decisions: Decision[]) => {
      // Listening must last until now, or an abort just before would leave the caller unanswered.
      stopListening()
      if (signal?.aborted) local.takeBackSoon(decisions)
      else resolve(hold ? local.pacers.hold({ checks, decisions, signal }) : decisions)
    }
    answer.then(pass).catch((error: unknown) => {
      stopListening()
      reject(error)
    })
  })
}

/** The same for one check. With no signal, a caller whose turn is now costs one promise more. */
export function deliverOne(
  local: LocalState,
  check: Check,
  answer: Promise<Decision>,
  hold: boolean,
  signal: AbortSignal | undefined,
): Promise<Decision> {
  const first = (decisions: Decision[]) => decisions[0] as Decision
  if (signal) {
    const decisions = answer.then((decision) => [decision])
    return deliver(local, [check], decisions, hold, signal).then(first)
  }
  return answer.then((decision) => {
    const held = local.pacers.hold({ checks: [check], decisions: [decision], signal })
    return Array.isArray(held) ? first(held) : held.then(first)
  })
}
