import type { Drain, Meter, Reading } from './meter.js'
import type { Policy } from './policy.js'

/** A counter whose window opens at the first charge. */
export class FixedWindow implements Meter {
  private endsAt = -Infinity
  private used = 0

  check(policy: Policy, now: number, room: number, cost: number): Reading {
    const isOpen = now < this.endsAt
    const leftMs = isOpen ? this.endsAt - now : policy.windowMs
    let used = isOpen ? this.used : 0
    const waitMs = used > room ? leftMs : 0

    const isCharged = waitMs === 0 && cost > 0
    if (isCharged) {
      used += cost
      this.used = used
      this.endsAt = now + leftMs
    }
    return { waitMs, used, resetAfterMs: used > 0 ? leftMs : 0, turn: isCharged ? 1 : 0 }
  }

  credit(_policy: Policy, _now: number, amount: number, { resetAt }: Drain): undefined {
    if (resetAt === this.endsAt) this.used = Math.max(0, this.used - amount)
  }
}
