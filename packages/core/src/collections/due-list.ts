import { Heap } from 'heap-js'

interface Due<Item> {
  readonly at: number
  readonly order: number
  readonly item: Item
}

const MIN_PRUNED_SIZE = 1000

/**
 * Items by the time at which they are due, and then by `order`, which is that of adding unless it
 * is given. Nothing is removed from the middle: an item for which `isLive` turns false is passed
 * over, and such items are cleared out whenever the list has doubled.
 */
export class DueList<Item> {
  private readonly heap = new Heap<Due<Item>>((a, b) => a.at - b.at || a.order - b.order)
  private added = 0
  private pruneAtSize = MIN_PRUNED_SIZE

  constructor(private readonly isLive: (item: Item) => boolean) {}

  add(at: number, item: Item, order = this.added++): void {
    if (this.heap.length >= this.pruneAtSize) {
      this.heap.init(this.heap.toArray().filter((due) => this.isLive(due.item)))
      this.pruneAtSize = 2 * this.heap.length + MIN_PRUNED_SIZE
    }
    this.heap.add({ at, order, item })
  }

  /** When the first item is due, or Infinity if there is none. */
  firstAt(): number {
    for (let due = this.heap.peek(); due; due = this.heap.peek()) {
      if (this.isLive(due.item)) return due.at
      this.heap.pop()
    }
    return Infinity
  }

  first(): Item | undefined {
    this.firstAt()
    return this.heap.peek()?.item
  }

  /** Removes and gives the first item, if it is due by `time`. */
  takeDue(time: number): Item | undefined {
    return this.firstAt() <= time ? this.heap.pop()?.item : undefined
  }
}
