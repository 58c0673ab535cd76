import { invalid } from '../input/errors.js'
import { validCost } from '../input/options.js'
import { checkBehind, type Decision } from '../store/decision.js'
import type { Rule } from '../store/rule.js'
import { settleCheck } from '../store/store.js'
import { forgetDenial } from './denials.js'
import { wakeLines } from './line.js'

export async function settle(decision: Decision, actualCost: number): Promise<void> {
  const check = checkBehind(decision)
  if (!check) {
    const remedy = 'Pass the very object that the limiter resolved with, not a copy of it.'
    throw invalid('INVALID_DECISION', 'decision', decision, remedy)
  }
  const change = settleCheck(check, validCost(actualCost))
  if (change) await amend(check.rule, check.key, change)
}

/** Sees a change to a key through, and drops what this process has concluded from the old state. */
export async function amend(rule: Rule, key: string, change: Promise<void>): Promise<void> {
  forgetDenial(rule, key)
  try {
    await change
  } finally {
    // A denial may have been on its way.
    forgetDenial(rule, key)
    wakeLines(rule, key)
  }
}
