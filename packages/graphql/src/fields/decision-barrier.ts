import type { FieldDecision } from './charge.js'

/**
 * Holds back the decisions of checks that started together, until all of them have arrived.
 *
 * Redis answers the checks of a long list in several batches, in different turns of the event loop.
 * If each resolver ran on its own answer, a DataLoader behind it would make a query for each batch.
 * The barrier closes to newcomers when its first check is answered, so that no check waits for one
 * that started a round trip later.
 */
export class DecisionBarrier {
  isOpen = true
  private unanswered = 0
  private readonly released = Promise.withResolvers<void>()

  /** Calls `next` with this check's decision. A check that rejects fails only its own field. */
  join(
    check: Promise<FieldDecision>,
    next: (decision: FieldDecision) => unknown,
  ): Promise<unknown> {
    let answer: FieldDecision | undefined
    this.unanswered++
    check.then((decision) => {
      answer = decision
      this.countAnswer()
    }, this.countAnswer)
    return this.released.promise.then(() => (answer ? next(answer) : check))
  }

  private readonly countAnswer = (): void => {
    this.isOpen = false
    if (--this.unanswered === 0) this.released.resolve()
  }
}
