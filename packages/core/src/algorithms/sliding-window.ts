import type { Drain, Meter, Reading } from './meter.js'
import type { Policy } from './policy.js'

interface Slice {
  /** The time of its latest charge. It counts for one window from then. */
  at: number
  used: number
}

/** A counter for each slice of the window that has been charged, oldest first. */
export class SlidingWindow implements Meter {
  private readonly slices: Slice[] = []

  check(policy: Policy, now: number, room: number, cost: number): Reading {
    const { slices } = this
    const newest = slices.at(-1)
    const at = Math.max(now, newest?.at ?? now)

    // Going back in time, the first slice that overfills the room is the one to wait for.
    let used = 0
    let waitMs = 0
    let expired = slices.length
    for (
      let slice = newest;
      slice && slice.at + policy.windowMs > at;
      slice = slices[expired - 1]
    ) {
      expired--
      used += slice.used
      if (used > room && waitMs === 0) waitMs = slice.at + policy.windowMs - now
    }

    if (waitMs > 0 || cost === 0) {
      const resetAfterMs = newest && used > 0 ? newest.at + policy.windowMs - now : 0
      return { waitMs, used, resetAfterMs, turn: 0 }
    }

    if (expired > 0) slices.splice(0, expired)
    if (newest && sameSlice(policy, newest.at, at)) {
      newest.at = at
      newest.used += cost
    } else {
      slices.push({ at, used: cost })
    }
    return { waitMs, used: used + cost, resetAfterMs: at + policy.windowMs - now, turn: 1 }
  }

  credit(policy: Policy, _now: number, amount: number, { resetAt }: Drain): undefined {
    const index = this.slices.findIndex(({ at }) =>
      sameSlice(policy, at, resetAt - policy.windowMs),
    )
    const slice = this.slices[index]
    if (!slice) return
    slice.used -= amount
    if (slice.used <= 0) this.slices.splice(index, 1)
  }
}

function sameSlice({ windowMs, buckets }: Policy, a: number, b: number): boolean {
  const sliceMs = Math.ceil(windowMs / buckets)
  return Math.floor(a / sliceMs) === Math.floor(b / sliceMs)
}
