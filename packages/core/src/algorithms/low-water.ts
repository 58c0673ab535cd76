import type { Drain, Receipt } from './meter.js'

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

export function withMark(marks: readonly Receipt[], mark: Receipt, now: number): Receipt[] {
  const all = [...marks.filter((older) => isSooner(older, mark)), mark]
  const live = all.filter(({ resetAt }) => resetAt > now)
  const passed = all.slice(0, all.length - live.length).slice(-1)
  if (live.length <= MAX_MARKS) return [...passed, ...live]

  // The two closest become one with the sooner time, which can only lessen a credit.
  const gaps = live.slice(1).map(({ resetAt }, index) => resetAt - (live[index] as Receipt).resetAt)
  const index = gaps.indexOf(Math.min(...gaps))
  const [sooner, later] = live.slice(index) as [Receipt, Receipt]
  return [...passed, ...live.toSpliced(index, 2, { ...sooner, place: later.place })]
}

function isSooner(a: Drain, b: Drain): boolean {
  return a.resetAt < b.resetAt || (a.resetAt === b.resetAt && a.turn < b.turn)
}
