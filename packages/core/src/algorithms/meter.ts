import type { Policy } from './policy.js'

/** The most that a key can have in use, debt included. It is stored in six bytes. */
export const MAX_USED = 2 ** 48 - 1

export interface Reading {
  /** How long until no more than `room` is in use; 0 if that is so now. */
  waitMs: number
  /** Units in use, rounded up, after the charge if one was made. */
  used: number
  resetAfterMs: number
  /**
   * 0 if nothing was charged. Otherwise it counts from 1, and tells apart charges that are gone in
   * the same millisecond: by a log's sequence, or by the ticks that a bucket drains in it.
   */
  turn: number
}

/** When a charge is gone, exactly. */
export interface Drain {
  /** The time of the charge plus its `resetAfterMs`. */
  resetAt: number
  turn: number
}

export interface Receipt extends Drain {
  /** Orders the charge among others and among credits. */
  place: number
}

/** After a credit: when all is gone now, and by how much that is sooner than before. */
export interface Relief extends Drain {
  ms: number
  ticks: number
  ticksPerMs: number
}

/**
 * One key's usage under one algorithm. Each has a twin in Lua, in the file of the same name, and a
 * differential test holds the two equal. When `now` is behind the latest charge, the key's time
 * stands still, and waits include the catching up.
 */
export interface Meter {
  /** Charges `cost` if no more than `room` is in use. A cost of 0 changes nothing. */
  check(policy: Policy, now: number, room: number, cost: number): Reading
  /**
   * Gives back up to `amount` of a charge whose `resetAt` is still ahead. Returns the relief, if
   * other charges will now be gone sooner than their receipts say.
   */
  credit(policy: Policy, now: number, amount: number, charge: Drain): Relief | undefined
}
