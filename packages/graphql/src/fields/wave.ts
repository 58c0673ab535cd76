/**
 * Checks that start together, and whose resolvers will start together.
 *
 * Redis answers a long list in several batches, in different turns of the event loop. If each
 * resolver ran on its own answer, a DataLoader behind it would make a query for each batch.
 */
export class Wave<Answer> {
  /** Checks can join until the first one is answered, so no answer waits for a later round trip. */
  isOpen = true
  /** In the order of joining. */
  readonly answers: Promise<Answer[]>
  private readonly checks: Promise<Answer>[]

  constructor(first: Promise<Answer>) {
    this.checks = [first]
    this.answers = first.then(
      (answer) => {
        this.isOpen = false
        return this.checks.length === 1 ? [answer] : Promise.all(this.checks)
      },
      () => {
        this.isOpen = false
        return Promise.all(this.checks)
      },
    )
  }

  /** Gives the check's place in `answers`. */
  join(check: Promise<Answer>): number {
    return this.checks.push(check) - 1
  }
}
