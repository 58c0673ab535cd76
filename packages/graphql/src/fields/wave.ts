/**
 * Checks that start together, and whose resolvers will start together.
 *
 * Redis answers a long list in several batches, in different turns of the event loop. If each
 * resolver ran on its own answer, a DataLoader behind it would make a query for each batch.
 */
export class Wave<Answer> {
  /** In the order of joining. */
  readonly answers: Promise<Answer[]>
  private readonly checks: Promise<Answer>[]

  /** It closes when the first check is answered, so that no answer waits for a later round trip. */
  constructor(first: Promise<Answer>, close: () => void) {
    this.checks = [first]
    const gather = (answer?: Answer): Answer[] | Promise<Answer[]> => {
      close()
      return answer !== undefined && this.checks.length === 1 ? [answer] : Promise.all(this.checks)
    }
    this.answers = first.then(gather, () => gather())
  }

  /** Gives the check's place in `answers`. */
  join(check: Promise<Answer>): number {
    return this.checks.push(check) - 1
  }
}
