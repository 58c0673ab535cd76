import type { Row } from '../../collections/rows.js'
import type { ChargeEnd, Special, Usage } from '../definition.js'
import type { Policy } from '../policy.js'
import { drainedIn, drainMs, type Level, lastTicks, rate, spareMs, subtract } from './level.js'

/*
 * A level drains at the rate of whichever limit reads it. What was used under a high limit would so
 * lock a key out for many windows once a low one applies. Therefore a level that is charged under an
 * override keeps its span: the number of windows in which that override drains it, rounded up. Any
 * limit counts only as much of the level as it drains in that many windows. Debt lengthens the span,
 * and so still counts.
 *
 * A level with no span was charged under a policy. An override gives it the span that it has under
 * the policy that the override replaces. A settlement has the limit of its receipt, which may no
 * longer apply, so it counts the whole level and passes the span on.
 */
const CHANGED_AT = 0
const WHOLE = 1
const PART = 2
const SPAN = 3
const EMPTY: Level = { whole: 0, part: 0 }

/**
 * The token bucket and the leaky bucket. They differ only in that a leaky bucket delays each caller
 * until the level ahead of it has drained.
 */
export const bucketUsage = (delaysCallers: boolean): Usage => ({
  take(row, policy, now, room, cost, _calendar, special) {
    const at = Math.max(now, row.get(CHANGED_AT))
    const { whole, part } = levelAt(row, policy, at, special)
    let used = part > 0 ? whole + 1 : whole
    // After the clock steps back, a caller would also wait for it to catch up. That time counts as
    // part of the queue, so that no one is held for longer than a full queue would hold them.
    const isBehind = at > now && delaysCallers && room < Infinity
    const fits = used <= room && !(isBehind && at - now > spareMs(policy, room, whole, part))
    if (fits && cost > 0) {
      used += cost
      store(row, at, whole + cost, part)
      if (special) setSpan(row, policy, cost, special)
      else row.set(SPAN, 0)
    }
    return { fits, used, time: at, detail: part }
  },

  credit(row, policy, now, { amount, resetAt, sequence }) {
    const at = Math.max(now, row.get(CHANGED_AT))
    if (resetAt <= at) return undefined
    const level = levelAt(row, policy, at, 'settlement')
    // Freeing any turn but the last would give its place to two callers.
    const last = endOf(policy, at, level)
    if (delaysCallers && (last.resetAt !== resetAt || last.sequence !== sequence)) return

    // Time has given back whatever part of the charge has drained.
    const undrained = drainedIn(policy, resetAt - at - 1, sequence)
    const credit = undrained.whole < amount ? undrained : { whole: amount, part: 0 }
    const left = subtract(policy, level.whole, level.part, credit)
    store(row, at, left.whole, left.part)
    setSpan(row, policy, 0, 'settlement')
    if (delaysCallers) return undefined

    const next = endOf(policy, at, left)
    const [ms, ticks] = [last.resetAt - next.resetAt, last.sequence - next.sequence]
    return { ...next, ms, ticks, ticksPerMs: rate(policy) }
  },
})

function levelAt(row: Row, policy: Policy, at: number, special: Special | undefined): Level {
  // Most keys have drained since their last charge. With this margin, rounding can't mislead.
  const drainedTicks = (at - row.get(CHANGED_AT)) * rate(policy)
  if (drainedTicks > 2 * (row.get(WHOLE) + 1) * policy.windowMs) return EMPTY
  return exactLevelAt(row, policy, at, special)
}

function exactLevelAt(row: Row, policy: Policy, at: number, special: Special | undefined): Level {
  const [whole, span] = [row.get(WHOLE), row.get(SPAN)]
  let most = whole
  if (special !== 'settlement' && policy.limit > 0) {
    if (span > 0 && span < endlessSpan(policy)) most = span * policy.limit
    if (span === 0 && special) {
      most = Math.max(Math.ceil(whole / rate(special)) * policy.limit, policy.capacity)
    }
  }
  const drained = drainedIn(policy, at - row.get(CHANGED_AT), 0)
  return subtract(policy, Math.min(whole, most), whole > most ? 0 : row.get(PART), drained)
}

function store(row: Row, at: number, whole: number, part: number): void {
  row.set(CHANGED_AT, at)
  row.set(WHOLE, whole)
  row.set(PART, part)
}

/** Sets the span of a level that `cost` has just been added to. */
function setSpan(row: Row, policy: Policy, cost: number, special: Special): void {
  const before = row.get(SPAN)
  if (special === 'settlement' && before === 0) return
  const most = special === 'settlement' ? before + Math.ceil(cost / rate(policy)) : Infinity
  const span = Math.min(Math.ceil(row.get(WHOLE) / rate(policy)), most, endlessSpan(policy))
  row.set(SPAN, span)
  // The part of a unit can take one more window.
  row.keepUntil(row.get(CHANGED_AT) + (span + 1) * policy.windowMs)
}

/** The longest span that Redis can store, about 35 years. It stands for any longer one. */
function endlessSpan({ windowMs }: Policy): number {
  return Math.floor(2 ** 40 / windowMs) - 1
}

function endOf(policy: Policy, at: number, { whole, part }: Level): ChargeEnd {
  return { resetAt: at + drainMs(policy, whole, part), sequence: lastTicks(policy, whole, part) }
}
