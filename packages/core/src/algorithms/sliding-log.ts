import type { Drain, Meter, Reading } from './meter.js'
import type { Policy } from './policy.js'

/** Running totals wrap here, so they stay exact however long a key lives. */
const WRAP = 2 ** 48
const MAX_TRIMMED_PER_CHARGE = 16
const MAX_REWRITTEN_PER_CREDIT = 1000

interface Entry {
  at: number
  /** Counts the entries of one millisecond. */
  turn: number
  cost: number
  /** The sum of all costs up to and including this one. */
  total: number
}

/** An entry per charge, oldest first. Running totals give any sum without adding entries up. */
export class SlidingLog implements Meter {
  private entries: Entry[] = []
  /** Entries before this index are trimmed. They are dropped in bulk, as shifting a long array is slow. */
  private start = 0

  check({ windowMs }: Policy, now: number, room: number, cost: number): Reading {
    const { entries } = this
    const newest = entries.length > this.start ? entries.at(-1) : undefined
    const at = Math.max(now, newest?.at ?? now)
    const total = newest?.total ?? 0
    const usedAfter = (entry: Entry) => wrap(total - entry.total)

    const live = this.findFirst(this.start, (entry) => entry.at + windowMs > at)
    const oldest = entries[live]
    const used = oldest ? usedAfter(oldest) + oldest.cost : 0

    if (used > room || cost === 0) {
      const blocker =
        used > room ? entries[this.findFirst(live, (entry) => usedAfter(entry) <= room)] : undefined
      const waitMs = blocker ? blocker.at + windowMs - now : 0
      const resetAfterMs = newest && oldest ? newest.at + windowMs - now : 0
      return { waitMs, used, resetAfterMs, turn: 0 }
    }

    const turn = newest?.at === at ? newest.turn + 1 : 1
    entries.push({ at, turn, cost, total: wrap(total + cost) })
    this.trimTo(Math.min(live, this.start + MAX_TRIMMED_PER_CHARGE))
    return { waitMs: 0, used: used + cost, resetAfterMs: at + windowMs - now, turn }
  }

  credit({ windowMs }: Policy, _now: number, amount: number, { resetAt, turn }: Drain): undefined {
    const at = resetAt - windowMs
    const from = Math.max(this.start, this.entries.length - 1 - MAX_REWRITTEN_PER_CREDIT)
    const index = this.findFirst(from, (e) => e.at > at || (e.at === at && e.turn >= turn))
    const charged = this.entries[index]
    if (charged?.at !== at || charged.turn !== turn) return

    const credit = Math.min(amount, charged.cost)
    for (const entry of this.entries.slice(index)) entry.total = wrap(entry.total - credit)
    charged.cost -= credit
    if (charged.cost === 0) this.entries.splice(index, 1)
  }

  /** Bisects for the first entry that passes a test which all later ones pass too. */
  private findFirst(from: number, passes: (entry: Entry) => boolean): number {
    let low = from
    let high = this.entries.length
    // The first probe is the first entry, which is the usual answer.
    for (let middle = low; low < high; middle = (low + high) >>> 1) {
      if (passes(this.entries[middle] as Entry)) high = middle
      else low = middle + 1
    }
    return low
  }

  private trimTo(start: number): void {
    this.start = start
    if (start * 2 < this.entries.length) return
    this.entries = this.entries.slice(start)
    this.start = 0
  }
}

function wrap(total: number): number {
  if (total < 0) return total + WRAP
  return total < WRAP ? total : total - WRAP
}
