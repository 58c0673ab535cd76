import { DueList } from '../../collections/due-list.js'

/*
 * Many queues can share one count: each user has a limit of their own, and all share a vendor's.
 * If all the queues that this count has refused asked again whenever it had room for one, then
 * serving n of them would take n² checks.
 *
 * So only the queue that needs the fewest units watches the count: while that one is refused, all
 * would be. When a queue stops waiting for the count, two more ask. Their number thus doubles with
 * each round trip for as long as there is room. One of the two is the oldest, so that a costly
 * waiter is not passed over for ever.
 *
 * Two shared counts, such as requests and tokens, may take turns at being full. The whole crowd
 * would then move from one to the other each time, asking as it goes. So queues that several such
 * counts have refused contend for all of them at once. Needs on two counts have no one order, so
 * only queues whose needs are within a factor of two contend together, ordered by their sum.
 */

export interface Contender {
  /** Looks at whether it is time to ask the store again. */
  advanceSoon(): void
  /** Asks the store again, whatever its last answer was. */
  askSoon(): void
}

/** One stay of a queue among the contenders. */
interface Stay {
  readonly queue: Contender
}

/** The queues that the same counts have refused, and that are not asking now. */
export class Contenders {
  private readonly stays = new Map<Contender, Stay>()
  private readonly isCurrent = (stay: Stay) => this.stays.get(stay.queue) === stay
  private readonly byNeed = new DueList(this.isCurrent)
  private readonly byAge = new DueList(this.isCurrent)

  constructor(readonly keys: readonly { readonly changedAt: number }[]) {}

  /** Whether this process has changed any of the counts since `WaitQueues.changes` was `changes`. */
  hasChangedSince(changes: number): boolean {
    return this.keys.some(({ changedAt }) => changedAt > changes)
  }

  /** The one queue that asks again of its own accord. */
  watcher(): Contender | undefined {
    return this.byNeed.first()?.queue
  }

  /** `need` is the units that the queue's refused waiter needs, and `ticket` its order of arrival. */
  add(queue: Contender, need: number, ticket: number): void {
    const stay = { queue }
    this.stays.set(queue, stay)
    this.byNeed.add(need, stay, ticket)
    this.byAge.add(ticket, stay)
    this.watcher()?.advanceSoon()
  }

  remove(queue: Contender): void {
    this.stays.delete(queue)
  }

  /** Lets the oldest queue ask, and the one that needs least. */
  letTwoAsk(): void {
    for (const list of [this.byAge, this.byNeed]) {
      const queue = list.first()?.queue
      if (!queue) return
      this.remove(queue)
      queue.askSoon()
    }
  }
}
