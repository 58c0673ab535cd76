import { Heap } from 'heap-js'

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

interface Place {
  readonly queue: Contender
  /** The units that the queue's refused waiter needs, and that waiter's order of arrival. */
  readonly need: number
  readonly ticket: number
}

/** A place that was left stays in the heaps, until those outnumber the rest by this many. */
const MAX_SURPLUS_PLACES = 100

/** The queues that the same counts have refused, and that are not asking now. */
export class Contenders {
  private readonly places = new Map<Contender, Place>()
  private readonly byNeed = new Heap<Place>((a, b) => a.need - b.need || a.ticket - b.ticket)
  private readonly byAge = new Heap<Place>((a, b) => a.ticket - b.ticket)

  constructor(readonly keys: readonly { readonly changedAt: number }[]) {}

  /** Whether this process has changed any of the counts since `WaitQueues.changes` was `changes`. */
  hasChangedSince(changes: number): boolean {
    return this.keys.some(({ changedAt }) => changedAt > changes)
  }

  /** The one queue that asks again of its own accord. */
  watcher(): Contender | undefined {
    return this.firstOf(this.byNeed)
  }

  add(queue: Contender, need: number, ticket: number): void {
    const place = { queue, need, ticket }
    this.places.set(queue, place)
    for (const heap of [this.byNeed, this.byAge]) {
      const isCluttered = heap.length > 2 * this.places.size + MAX_SURPLUS_PLACES
      if (isCluttered) heap.init([...this.places.values()])
      else heap.add(place)
    }
    this.watcher()?.advanceSoon()
  }

  remove(queue: Contender): void {
    this.places.delete(queue)
  }

  /** Lets the oldest queue ask, and the one that needs least. */
  letTwoAsk(): void {
    for (const heap of [this.byAge, this.byNeed]) {
      const queue = this.firstOf(heap)
      if (!queue) return
      this.remove(queue)
      queue.askSoon()
    }
  }

  private firstOf(heap: Heap<Place>): Contender | undefined {
    for (let place = heap.peek(); place; place = heap.peek()) {
      if (this.places.get(place.queue) === place) return place.queue
      heap.pop()
    }
    return undefined
  }
}
