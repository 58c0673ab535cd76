import type { Row } from '../../collections/rows.js'
import type { ChargeEnd, Reading, Usage } from '../definition.js'
import type { Policy } from '../policy.js'
import { drainedIn, drainMs, type Level, lastTicks, rate, spareMs, subtract } from './level.js'

const CHANGED_AT = 0
const WHOLE = 1
const PART = 2
/** 1 if Redis would store the long form, which does not tell when the key expires. */
const IS_LONG = 3
const EMPTY: Level = { whole: 0, part: 0 }

/**
 * The token bucket and the leaky bucket. They differ only in that a leaky bucket delays each caller
 * until the level ahead of it has drained. A row expires just as its key would: see bucket.lua.
 */
export const bucketUsage = (delaysCallers: boolean): Usage => ({
  take(row, policy, now, room, cost) {
    const at = Math.max(now, row.get(CHANGED_AT))
    const { whole, part } = levelAt(row, policy, at)
    const used = part > 0 ? whole + 1 : whole
    // After the clock steps back, a caller would also wait for it to catch up. That time counts as
    // part of the queue, so that no one is held for longer than a full queue would hold them.
    const isBehind = at > now && delaysCallers && room < Infinity
    const fits = used <= room && !(isBehind && at - now > spareMs(policy, room, whole, part))
    if (!fits || cost === 0) return withExpiry(row, policy, { fits, used, time: at, detail: part })
    store(row, policy, at, whole + cost, part)
    return { fits, used: used + cost, time: at, detail: part }
  },

  credit(row, policy, now, { amount, resetAt, sequence, policyNow }) {
    const at = Math.max(now, row.get(CHANGED_AT))
    if (resetAt <= at || row.expiresAt <= at) return undefined
    // Freeing any turn but the last would give its place to two callers.
    const turn = delaysCallers && endOf(policy, at, levelAt(row, policy, at))
    if (turn && (turn.resetAt !== resetAt || turn.sequence !== sequence)) return undefined

    // Time has given back whatever part of the charge has drained.
    const undrained = drainedIn(policy, resetAt - at - 1, sequence)
    const credit = undrained.whole < amount ? undrained : { whole: amount, part: 0 }
    const level = levelAt(row, policyNow, at)
    const left = subtract(policy, level.whole, level.part, credit)
    // The row may have been kept for years by a debt that is now gone.
    if (row.get(IS_LONG) && rate(policyNow) === rate(policy)) {
      store(row, policy, at, left.whole, left.part)
    } else {
      lower(row, policy, credit)
    }
    if (delaysCallers) return undefined

    const [last, next] = [endOf(policy, at, level), endOf(policy, at, left)]
    const [ms, ticks] = [last.resetAt - next.resetAt, last.sequence - next.sequence]
    return { ...next, ms, ticks, ticksPerMs: rate(policy) }
  },
})

function levelAt(row: Row, policy: Policy, at: number): Level {
  const elapsedMs = at - row.get(CHANGED_AT)
  const whole = row.get(WHOLE)
  // Most keys have drained since their last charge. With this margin, rounding can't mislead.
  if (elapsedMs * rate(policy) > 2 * (whole + 1) * policy.windowMs) return EMPTY
  if (row.expiresAt <= at) return EMPTY
  return subtract(policy, whole, row.get(PART), drainedIn(policy, elapsedMs, 0))
}

/** A level of at most `limit` drains within a window, and so before its row expires. */
function withExpiry(row: Row, policy: Policy, reading: Reading): Reading {
  const isSlow = row.get(WHOLE) + Math.sign(row.get(PART)) > policy.limit
  return isSlow && !row.get(IS_LONG) ? { ...reading, forgottenAt: row.expiresAt } : reading
}

function store(row: Row, policy: Policy, at: number, whole: number, part: number): void {
  const { limit, windowMs } = policy
  // Most charges leave a small level within the same quarter-window, and so the same expiry.
  const isSmall = whole < limit && whole * windowMs < 2 ** 47 && row.get(IS_LONG) === 0
  if (!isSmall || at + windowMs + 1 >= row.expiresAt) setExpiry(row, policy, at, whole, part)
  row.set(CHANGED_AT, at)
  row.set(WHOLE, whole)
  row.set(PART, part)
}

/** Takes units off the level as of its last change, and leaves the expiry alone. */
function lower(row: Row, policy: Policy, less: Level): void {
  const { whole, part } = subtract(policy, row.get(WHOLE), row.get(PART), less)
  row.set(WHOLE, whole)
  row.set(PART, part)
}

function setExpiry(row: Row, policy: Policy, at: number, whole: number, part: number): void {
  const grain = Math.ceil(policy.windowMs / 4)
  const grainAt = Math.floor(at / grain) * grain
  const usualExpiry = grainAt + grain + policy.windowMs
  const emptyAt = at + drainMs(policy, whole, part)
  if (emptyAt <= usualExpiry && row.get(IS_LONG) && row.get(CHANGED_AT) >= grainAt) return
  // Redis keeps a key through the millisecond of its expiry.
  row.expiresAt = Math.max(emptyAt, usualExpiry) + 1
  row.set(IS_LONG, emptyAt > usualExpiry || whole * policy.windowMs + part >= 2 ** 48 ? 1 : 0)
}

function endOf(policy: Policy, at: number, { whole, part }: Level): ChargeEnd {
  return { resetAt: at + drainMs(policy, whole, part), sequence: lastTicks(policy, whole, part) }
}
