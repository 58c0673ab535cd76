import type { Credit, Reading, Usage } from '../definition.js'
import type { Policy } from '../policy.js'

/** Running totals wrap here, so they stay exact however long a key lives. */
const WRAP = 2 ** 48
const MAX_TRIMMED_PER_CHARGE = 16
/** A credit rewrites the entries after its own, and Redis would be held too long by more. */
const MAX_ENTRIES_AFTER = 1000

interface Entry {
  at: number
  /** Counts the entries of one millisecond. */
  sequence: number
  cost: number
  /** The sum of all costs up to and including this one. */
  total: number
}

export const slidingLogUsage: Usage = {
  take(row, policy, now, room, cost) {
    row.value ??= new Log()
    return (row.value as Log).take(policy, now, room, cost)
  },
  credit: (row, policy, _now, credit) => (row.value as Log).credit(policy, credit),
}

/** An entry per charge, oldest first. Running totals give any sum without adding entries up. */
class Log {
  private entries: Entry[] = []
  /** Entries before this index are trimmed. They are dropped in bulk, as shifting a long array is slow. */
  private start = 0

  take({ windowMs }: Policy, now: number, room: number, cost: number): Reading {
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
      return { fits: !blocker, used, time: newest?.at ?? now, detail: blocker?.at ?? 0 }
    }

    const sequence = newest?.at === at ? newest.sequence + 1 : 1
    entries.push({ at, sequence, cost, total: wrap(total + cost) })
    this.trimTo(Math.min(live, this.start + MAX_TRIMMED_PER_CHARGE))
    return { fits: true, used: used + cost, time: at, detail: sequence }
  }

  credit({ windowMs }: Policy, { amount, resetAt, sequence, isTakeBack }: Credit): undefined {
    const at = resetAt - windowMs
    const deepest = isTakeBack ? 0 : this.entries.length - 1 - MAX_ENTRIES_AFTER
    const from = Math.max(this.start, deepest)
    const index = this.findFirst(from, (e) => e.at > at || (e.at === at && e.sequence >= sequence))
    const charged = this.entries[index]
    if (charged?.at !== at || charged.sequence !== sequence) return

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
