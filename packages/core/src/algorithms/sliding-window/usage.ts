import type { Row } from '../../collections/rows.js'
import type { Reading, Usage } from '../definition.js'
import type { Policy } from '../policy.js'

/*
 * A slice is two numbers: the time of its latest charge, from which it counts for a window, and its
 * units. The row's value lists all slices but the newest, oldest first. Until the steady time no
 * slice opens or expires, so most checks need only the cells.
 */
const STEADY_UNTIL = 0
const NEWEST_AT = 1
const ALL_UNITS = 2

/** A counter for each slice of the window that has been charged. */
export const slidingWindowUsage: Usage = {
  take(row, policy, now, room, cost) {
    const used = row.get(ALL_UNITS)
    const at = Math.max(now, row.get(NEWEST_AT))
    if (used > room || at >= row.get(STEADY_UNTIL)) {
      return takeFromSlices(row, policy, now, room, cost)
    }
    if (cost > 0) {
      row.set(NEWEST_AT, at)
      row.set(ALL_UNITS, used + cost)
    }
    return { fits: true, used: used + cost, time: row.get(NEWEST_AT), detail: 0 }
  },

  credit(row, policy, _now, { amount, resetAt }): undefined {
    const slices = slicesOf(row)
    const charged = sliceEnd(policy, resetAt - policy.windowMs)
    for (let index = 0; index < slices.length; index += 2) {
      if (sliceEnd(policy, slices[index] as number) !== charged) continue
      const left = (slices[index + 1] as number) - amount
      if (left > 0) slices[index + 1] = left
      else slices.splice(index, 2)
      keep(row, policy, slices)
      return
    }
  },
}

function takeFromSlices(
  row: Row,
  policy: Policy,
  now: number,
  room: number,
  cost: number,
): Reading {
  const slices = slicesOf(row)
  const newestAt = slices.at(-2) ?? -Infinity
  const at = Math.max(now, newestAt)
  while ((slices[0] ?? Infinity) + policy.windowMs <= at) slices.splice(0, 2)
  const used = unitsIn(slices)
  if (used > room) return { fits: false, used, time: newestAt, detail: blockerOf(slices, room) }
  if (cost === 0) return { fits: true, used, time: newestAt, detail: 0 }

  const before = at < sliceEnd(policy, newestAt) ? (slices.splice(-2)[1] as number) : 0
  slices.push(at, before + cost)
  keep(row, policy, slices)
  return { fits: true, used: used + cost, time: at, detail: 0 }
}

/** A copy of all the slices. */
function slicesOf(row: Row): number[] {
  const [earlier, units] = [(row.value ?? []) as number[], row.get(ALL_UNITS)]
  return units > 0 ? [...earlier, row.get(NEWEST_AT), units - unitsIn(earlier)] : []
}

function keep(row: Row, policy: Policy, slices: number[]): void {
  const [oldestAt, newestAt] = [slices[0] ?? -Infinity, slices.at(-2) ?? -Infinity]
  row.set(STEADY_UNTIL, Math.min(sliceEnd(policy, newestAt), oldestAt + policy.windowMs))
  row.set(NEWEST_AT, newestAt)
  row.set(ALL_UNITS, unitsIn(slices))
  row.value = slices.length > 2 ? slices.slice(0, -2) : undefined
}

function unitsIn(slices: number[]): number {
  return slices.reduce((sum, value, index) => sum + (index % 2) * value, 0)
}

/** Going back in time, the first slice that overfills the room is the one to wait for. */
function blockerOf(slices: number[], room: number): number {
  let index = slices.length
  for (let used = 0; used <= room; index -= 2) used += slices[index - 1] as number
  return slices[index] as number
}

function sliceEnd({ windowMs, buckets }: Policy, time: number): number {
  const sliceMs = Math.ceil(windowMs / buckets)
  return (Math.floor(time / sliceMs) + 1) * sliceMs
}
