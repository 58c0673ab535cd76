import type { Drain, Meter, Reading } from './meter.js'
import type { Policy } from './policy.js'

/** A counter for each slice of the window that has been charged. */
export class SlidingWindow implements Meter {
  /**
   * For each slice, oldest first: the time of its latest charge, from which it counts for one
   * window, and its units. One array of numbers takes fewer cache misses than objects would.
   */
  private readonly slices: number[] = []

  check(policy: Policy, now: number, room: number, cost: number): Reading {
    const { slices } = this
    const { windowMs } = policy
    const newestAt = slices.length > 0 ? this.timeAt(slices.length - 2) : -Infinity
    const at = Math.max(now, newestAt)

    // Going back in time, the first slice that overfills the room is the one to wait for.
    let used = 0
    let waitMs = 0
    let live = slices.length
    while (live > 0 && this.timeAt(live - 2) + windowMs > at) {
      live -= 2
      used += this.unitsAt(live)
      if (used > room && waitMs === 0) waitMs = this.timeAt(live) + windowMs - now
    }

    const isCharged = waitMs === 0 && cost > 0
    if (isCharged) {
      if (live > 0) slices.splice(0, live)
      if (!sameSlice(policy, newestAt, at)) slices.push(at, 0)
      slices[slices.length - 2] = at
      slices[slices.length - 1] = this.unitsAt(slices.length - 2) + cost
      used += cost
    }
    const resetAfterMs = used > 0 ? (isCharged ? at : newestAt) + windowMs - now : 0
    return { waitMs, used, resetAfterMs, turn: isCharged ? 1 : 0 }
  }

  credit(policy: Policy, _now: number, amount: number, { resetAt }: Drain): undefined {
    for (let index = 0; index < this.slices.length; index += 2) {
      if (!sameSlice(policy, this.timeAt(index), resetAt - policy.windowMs)) continue
      const left = this.unitsAt(index) - amount
      if (left > 0) this.slices[index + 1] = left
      else this.slices.splice(index, 2)
      return
    }
  }

  private timeAt(index: number): number {
    return this.slices[index] as number
  }

  private unitsAt(index: number): number {
    return this.slices[index + 1] as number
  }
}

function sameSlice({ windowMs, buckets }: Policy, a: number, b: number): boolean {
  const sliceMs = Math.ceil(windowMs / buckets)
  return Math.floor(a / sliceMs) === Math.floor(b / sliceMs)
}
