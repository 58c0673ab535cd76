import type { Policy } from './policy.js'

/** The most that a key can have in use, debt included. It is stored in six bytes. */
export const MAX_USED = 2 ** 48 - 1

export interface Reading {
  /** How long until no more than `room` is in use; 0 if that is so now. */
  waitMs: number
  /** Units in use, rounded up, after the charge if one was made. */
  used: number
  resetAfterMs: number
  /** Places the charge among others: a log's sequence number, or a leaky bucket's delay. */
  turn: number
}

/** What `credit` needs to find a charge again. */
export interface Receipt {
  /** The time of the charge plus its `resetAfterMs`. */
  resetAt: number
  turn: number
}

/**
 * One key's usage under one algorithm. Each has a twin in Lua, in the file of the same name, and a
 * differential test holds the two equal. When `now` is behind the latest charge, the key's time
 * stands still, and waits include the catching up.
 */
export interface Meter {
  /** Charges `cost` if no more than `room` is in use. A cost of 0 changes nothing. */
  check(policy: Policy, now: number, room: number, cost: number): Reading
  /** Gives back up to `amount` of a charge whose `resetAt` is still ahead. */
  credit(policy: Policy, now: number, amount: number, receipt: Receipt): void
}
