import type { Drain, Meter, Reading, Relief } from './meter.js'
import { quotient, remainder } from './mul-div.js'
import type { Policy } from './policy.js'

/** Waits are cut off here, at 139 years. Only a debt can get so far. */
const FOREVER_MS = 2 ** 42

/** A level is `whole` units and `part` ticks. A unit is `windowMs` ticks, and `limit` drain per ms. */
interface Level {
  whole: number
  part: number
}

/**
 * The token bucket and the leaky bucket: a level that charges raise and time drains. They differ
 * only in that a leaky bucket's caller waits for the level ahead of it.
 */
export class Bucket implements Meter {
  private at = -Infinity
  private whole = 0
  private part = 0

  check(policy: Policy, now: number, room: number, cost: number): Reading {
    const at = Math.max(now, this.at)
    const lagMs = at - now
    let { whole, part } = this.levelAt(policy, at)
    let used = part > 0 ? whole + 1 : whole
    const waitMs = used > room ? lagMs + drainMs(policy, whole - room, part) : 0
    let turn = 0

    if (waitMs === 0 && cost > 0) {
      whole += cost
      used += cost
      turn = lastTicks(policy, whole, part)
      this.store(at, whole, part)
    }
    const resetAfterMs = used > 0 ? lagMs + drainMs(policy, whole, part) : 0
    return { waitMs, used, resetAfterMs, turn }
  }

  credit(
    policy: Policy,
    now: number,
    amount: number,
    { resetAt, turn }: Drain,
  ): Relief | undefined {
    const at = Math.max(now, this.at)
    if (resetAt <= at) return undefined
    const level = this.levelAt(policy, at)
    // Freeing any turn but the last would give its place to two callers.
    const queues = policy.algorithm === 'leakyBucket'
    const last = drainOf(policy, at, level)
    if (queues && (last.resetAt !== resetAt || last.turn !== turn)) return undefined

    // Time has given back whatever part of the charge has drained.
    const undrained = drainedIn(policy, resetAt - at - 1, turn)
    const credit = undrained.whole < amount ? undrained : { whole: amount, part: 0 }
    const left = subtract(policy, level.whole, level.part, credit)
    this.store(at, left.whole, left.part)
    if (queues) return undefined

    const next = drainOf(policy, at, left)
    const [ms, ticks] = [last.resetAt - next.resetAt, last.turn - next.turn]
    return { resetAt: next.resetAt, turn: next.turn, ms, ticks, ticksPerMs: rate(policy) }
  }

  private levelAt(policy: Policy, at: number): Level {
    const elapsedMs = this.at === -Infinity ? 0 : at - this.at
    return subtract(policy, this.whole, this.part, drainedIn(policy, elapsedMs, 0))
  }

  private store(at: number, whole: number, part: number): void {
    this.at = at
    this.whole = whole
    this.part = part
  }
}

/** A leaky bucket's delay: the time for all to drain but the `cost` just charged, if any. */
export function delayMs(policy: Policy, cost: number, resetAfterMs: number, turn: number): number {
  if (turn === 0) return resetAfterMs
  return resetAfterMs - quotient(cost, policy.windowMs, rate(policy) - turn, rate(policy))
}

/** Ticks per millisecond. A limit of 0 is never charged, but it may read another limit's usage. */
function rate(policy: Policy): number {
  return Math.max(policy.limit, 1)
}

function drainMs(policy: Policy, whole: number, part: number): number {
  const ticksPerMs = rate(policy)
  return Math.min(quotient(whole, policy.windowMs, part + ticksPerMs - 1, ticksPerMs), FOREVER_MS)
}

/** What `drainMs` rounds away: the ticks that drain in its last millisecond. */
function lastTicks(policy: Policy, whole: number, part: number): number {
  return remainder(whole, policy.windowMs, part + rate(policy) - 1, rate(policy)) + 1
}

function drainOf(policy: Policy, at: number, { whole, part }: Level): Drain {
  return { resetAt: at + drainMs(policy, whole, part), turn: lastTicks(policy, whole, part) }
}

function drainedIn(policy: Policy, elapsedMs: number, extraTicks: number): Level {
  return {
    whole: quotient(elapsedMs, rate(policy), extraTicks, policy.windowMs),
    part: remainder(elapsedMs, rate(policy), extraTicks, policy.windowMs),
  }
}

function subtract(policy: Policy, whole: number, part: number, less: Level): Level {
  const borrow = part < less.part ? 1 : 0
  const left = whole - less.whole - borrow
  return {
    whole: Math.max(left, 0),
    part: left < 0 ? 0 : part - less.part + borrow * policy.windowMs,
  }
}
