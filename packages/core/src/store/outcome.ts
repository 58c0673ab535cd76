import type { Reading } from '../algorithms/definition.js'
import { type Check, roomFor } from './check.js'
import type { Decision } from './decision.js'
import { createAdmission, createDecision, markBanStarted } from './issued-decision.js'
import type { Origin, Receipt } from './receipt.js'
import type { Override } from './rule.js'

/**
 * What a store did with a check, and what follows from its reading. If `units` were charged, it is
 * also their receipt, so that a check need not make one.
 */
export interface Outcome extends Receipt {
  /** As it was decided: with the numbers of any override, and as a trial if its group was refused. */
  readonly check: Check
  readonly used: number
  /** Until a refused check has room, any ban aside, or until a charged caller has its turn. */
  readonly waitMs: number | undefined
  readonly ban: { readonly endsAt: number; readonly isNew: boolean } | undefined
  readonly override: Override | undefined
}

export function createOutcome(
  check: Check,
  reading: Reading,
  origin: Origin,
  place: number,
  units: number,
  ban: Outcome['ban'],
  override: Outcome['override'],
): Outcome {
  const { algorithm, policy } = check.rule
  const { now } = origin
  // These are whole already. Rounding lets V8 keep them in the object, not in boxes of their own.
  const used = Math.floor(reading.used)
  const resetAfterMs = Math.floor(algorithm.resetAfterMs(policy, reading, now))
  const sequence = units > 0 ? Math.floor(algorithm.sequence(policy, reading)) : 0
  let waitMs: number | undefined
  if (!reading.fits) waitMs = algorithm.retryAfterMs(policy, reading, now, roomFor(check))
  else if (algorithm.delaysCallers && units > 0 && check.mode !== 'charge') {
    waitMs = algorithm.delayMs?.(policy, reading, now, units)
  }
  return { check, origin, place, units, resetAfterMs, sequence, used, waitMs, ban, override }
}

export function decisionFor(outcome: Outcome): Decision {
  const { check, units, used, resetAfterMs, waitMs = 0 } = outcome
  const { rule, calendar } = check
  const decision =
    units > 0
      ? createAdmission(rule, outcome, rule.maxCost - used, resetAfterMs, waitMs)
      : unchargedDecisionFor(outcome)
  if (calendar) {
    const { start, end } = calendar.periodAt(outcome.origin.now)
    decision.windowMs = end - start
  }
  return decision
}

function unchargedDecisionFor(outcome: Outcome): Decision {
  const { check, used, waitMs, resetAfterMs, origin, ban } = outcome
  if (ban) {
    const bannedMs = ban.endsAt - origin.now
    const retryMs = Math.max(bannedMs, waitMs ?? 0)
    const denial = createDecision(check, 'banned', 0, retryMs, Math.max(bannedMs, resetAfterMs))
    if (ban.isNew) markBanStarted(denial, bannedMs)
    return denial
  }
  const { algorithm, maxCost } = check.rule
  const remaining = Math.max(0, maxCost - used)
  const refusal = waitMs === undefined ? undefined : 'limit'
  const decision = createDecision(check, refusal, remaining, waitMs ?? 0, resetAfterMs)
  // With no charge of its own, a caller's turn would come when all that is there has drained.
  if (algorithm.delaysCallers && !decision.reason) decision.delayMs = resetAfterMs
  return decision
}
