import type { Drain, Receipt, Relief } from './meter.js'

const MAX_MARKS = 8

/*
 * A credit lets a token bucket drain sooner than the receipts still out say, and crediting what has
 * drained would give it back twice. So each credit leaves a mark: the charges up to this place are
 * gone by this time. Marks are kept in order of place, and each is later than the one before.
 */

/** When the charge has drained, at the soonest. */
export function drainOf(marks: readonly Receipt[], receipt: Receipt): Drain {
  const mark = marks.find(({ place }) => place >= receipt.place)
  return mark && isSooner(mark, receipt) ? mark : receipt
}

/** The marks after the charge at `creditedPlace` was credited, and the latest charge is at `place`. */
export function withMark(
  marks: readonly Receipt[],
  creditedPlace: number,
  relief: Relief,
  place: number,
  now: number,
): Receipt[] {
  // Going back in time, a mark matters if it is sooner than all after it, up to one that has passed.
  let next = { resetAt: relief.resetAt, turn: relief.turn, place }
  const kept = [next]
  for (const older of marks.toReversed()) {
    const mark = older.place >= creditedPlace ? relieved(older, relief) : older
    if (next.resetAt <= now || !isSooner(mark, next)) continue
    next = mark
    kept.unshift(mark)
  }
  const firstLive = next.resetAt <= now ? 1 : 0
  return kept.length - firstLive > MAX_MARKS ? mergeClosest(kept, firstLive) : kept
}

/** A mark made since the credited charge counted that charge too. */
function relieved({ resetAt, turn, place }: Receipt, { ms, ticks, ticksPerMs }: Relief): Receipt {
  const carry = Math.floor((turn - ticks - 1) / ticksPerMs)
  return { resetAt: resetAt - ms + carry, turn: turn - ticks - carry * ticksPerMs, place }
}

/** Two become one with the sooner time, which can only lessen a credit. */
function mergeClosest(marks: Receipt[], first: number): Receipt[] {
  const gaps = marks.map(({ resetAt }, index) =>
    index < first ? Infinity : (marks[index + 1]?.resetAt ?? Infinity) - resetAt,
  )
  const index = gaps.indexOf(Math.min(...gaps))
  const [sooner, later] = marks.slice(index) as [Receipt, Receipt]
  return marks.toSpliced(index, 2, { ...sooner, place: later.place })
}

function isSooner(a: Drain, b: Drain): boolean {
  return a.resetAt < b.resetAt || (a.resetAt === b.resetAt && a.turn < b.turn)
}
