import type { Policy } from '../policy.js'
import { quotient, remainder } from './mul-div.js'

/*
 * A bucket has a level that charges raise and time drains. So that it is exact at any rate, it is
 * counted in ticks: a unit is `windowMs` ticks, and `limit` ticks drain in each millisecond. That
 * product can pass 2^53, so a level is kept as `whole` units and a `part` of a unit in ticks.
 */
export interface Level {
  whole: number
  part: number
}

/** Waits are cut off here, at 139 years. Only a debt can get so far. */
const FOREVER_MS = 2 ** 42

/** Ticks per millisecond. A limit of 0 is never charged, but it may read another limit's usage. */
export function rate(policy: Policy): number {
  return policy.limit || 1
}

/** The time for a level to drain, rounded up. */
export function drainMs(policy: Policy, whole: number, part: number): number {
  const ticks = whole * policy.windowMs + part
  return ticks < FOREVER_MS ? Math.ceil(ticks / rate(policy)) : longDrainMs(policy, whole, part)
}

function longDrainMs(policy: Policy, whole: number, part: number): number {
  const ticksPerMs = rate(policy)
  return Math.min(quotient(whole, policy.windowMs, part + ticksPerMs - 1, ticksPerMs), FOREVER_MS)
}

/** What `drainMs` rounds away: the ticks that drain in its last millisecond. */
export function lastTicks(policy: Policy, whole: number, part: number): number {
  const ticksPerMs = rate(policy)
  return remainder(whole, policy.windowMs, part + ticksPerMs - 1, ticksPerMs) + 1
}

/** How much sooner than a level of `room` this level drains, rounded down. */
export function spareMs(policy: Policy, room: number, whole: number, part: number): number {
  const spare = subtract(policy, room, 0, { whole, part })
  return quotient(spare.whole, policy.windowMs, spare.part, rate(policy))
}

export function drainedIn(policy: Policy, elapsedMs: number, extraTicks: number): Level {
  return {
    whole: quotient(elapsedMs, rate(policy), extraTicks, policy.windowMs),
    part: remainder(elapsedMs, rate(policy), extraTicks, policy.windowMs),
  }
}

/** Stops at an empty bucket. */
export function subtract(policy: Policy, whole: number, part: number, less: Level): Level {
  const borrow = part < less.part ? 1 : 0
  const left = whole - less.whole - borrow
  return {
    whole: Math.max(left, 0),
    part: left < 0 ? 0 : part - less.part + borrow * policy.windowMs,
  }
}
