import { type Decision, isRefusal } from '../store/decision.js'
import { queues } from '../store/rule.js'
import { type Check, settleCheck, uncharged } from '../store/store.js'

/** The checks of a group that can be decided together, atomically. */
export interface Part {
  readonly checks: readonly Check[]
  decide(checks: readonly Check[]): Promise<Decision[]>
}

/**
 * All or nothing for a group that can't travel in one call: tries every part, charges if all pass,
 * and refunds if another caller got in between. A lost race may refuse, but never over-admits.
 */
export async function decideInParts(
  checks: readonly Check[],
  parts: readonly Part[],
): Promise<Decision[]> {
  const latest = new Map<Check, Decision>()
  const inOrder = () => checks.map((check) => latest.get(check) as Decision)
  const ask = (some: readonly Part[], question: (check: Check) => Check) =>
    Promise.all(
      some.map(async (part) => {
        const decisions = await part.decide(part.checks.map(question))
        for (const [index, check] of part.checks.entries()) {
          latest.set(check, decisions[index] as Decision)
        }
      }),
    )

  await ask(parts, (check) => uncharged(check, 'trial'))
  const trials = inOrder()
  if (trials.some(isRefusal)) return trials

  // A leaky bucket goes last, as it can take back only its last turn.
  for (const stage of [parts.filter((part) => !hasQueue(part)), parts.filter(hasQueue)]) {
    await ask(stage, (check) => check)
    const decisions = inOrder()
    if (!decisions.some(isRefusal)) continue

    await Promise.all(checks.map((check) => settleCheck(check, 0)))
    return decisions.map(
      (decision, index) => (decision.reason ? decision : trials[index]) as Decision,
    )
  }
  return inOrder()
}

function hasQueue({ checks }: Part): boolean {
  return checks.some(({ rule }) => queues(rule))
}
