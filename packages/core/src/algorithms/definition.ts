import type { Row } from '../collections/rows.js'
import type { Calendar, Policy } from './policy.js'

/*
 * An algorithm is a folder with three parts.
 *
 * - Its definition: traits, and how to derive a decision's figures from a reading. Both stores use it.
 * - A `Usage`, which admits and updates one key in memory.
 * - A Lua module, which does the same in Redis. A differential test holds the two equal.
 *
 * The Lua module gets the table `rule`, with `now`, `window`, `buckets` and `delaysCallers`, and for a
 * calendar `periodsAt`. `wire.NAME` is a constant of redis/lua/wire.lua. The module returns `take`,
 * and if `rule.needsAmendments` also a table of the other functions, which must have `emptyAt`:
 *
 *   take(state, room, cost, limit, index, place) -> fits, used, time, detail, state, write
 *   emptyAt(used, time, limit)                   -> when the usage of that reading is gone
 *   credit(state, charge, index)                 -> state, write, relief      (if it gives refunds)
 *   release and renew(state, slots, index)       -> isHeld, state, write      (if it holds slots)
 *
 * `room` is the most that may be in use before the charge. `charge` is a `Credit` as below, with a
 * `limit` and a `limitNow` for the policies. `slots` names the units from `first` to `last` of the
 * charge at `micros` and `place`.
 *
 * `state` is the string at KEYS[index], or false. The functions store nothing, but return the next
 * state if there is one, and `take` returns nothing at all for foreign data. `write` says how to
 * store the state: nil to overwrite a string of the same length and keep its expiry, or a time at
 * which a new string expires. To report a `forgottenAt`, `take` returns its packed answer after `write`.
 *
 * Three things are optional, and only for speed. After `write`, `take` may return a short answer:
 * see `readShortAnswer` below. If `rule.isUniform`, every call has the same cost and a key of its own,
 * so the state may be only the bytes that have changed, with their offset as the last result. And
 * a comment `-- inlined` after the first line of `take` has scripts/inline-take.js inline it.
 *
 * An algorithm with a sorted set reads its key itself. Its `rule` also has `micros`, and a `cache`
 * that lasts for the call. Its state is any table, and its `write` is a function(index, state).
 */

/** The most that a key can have in use, debt included. It is stored in six bytes. */
export const MAX_USED = 2 ** 48 - 1

/** What a store saw of one key, after any charge. */
export interface Reading {
  /** Whether no more than `room` was in use, so that the cost was charged. */
  readonly fits: boolean
  /** Units in use, rounded up. */
  readonly used: number
  /** The algorithm chooses the meaning of these two. */
  readonly time: number
  readonly detail: number
  /** When the store will forget the key, if that is known and may come before its usage is gone. */
  readonly forgottenAt?: number
}

/** When a charge is gone, exactly. */
export interface ChargeEnd {
  readonly resetAt: number
  /** Tells apart charges that are gone in the same millisecond. It counts from 1. */
  readonly sequence: number
}

/** Gives back up to `amount` of a charge whose `resetAt` is still ahead. */
export interface Credit extends ChargeEnd {
  readonly amount: number
  /** The caller never got this charge, so it must go back whatever that takes. */
  readonly isTakeBack: boolean
  /** The charge's policy, with the numbers of any override that the key has now. */
  readonly policyNow: Policy
}

/**
 * What a token bucket's refund did to its level: the new time at which the bucket is empty, and how
 * many `ms` and `ticks` earlier that is than before. memory/refund-marks.ts needs it.
 */
export interface Relief extends ChargeEnd {
  readonly ms: number
  readonly ticks: number
  readonly ticksPerMs: number
}

/** How a key's usage is kept in its row. While `now` is behind its latest charge, its time stands still. */
export interface Usage {
  /** Charges `cost` if no more than `room` is in use. A cost of 0 changes nothing. */
  take(
    row: Row,
    policy: Policy,
    now: number,
    room: number,
    cost: number,
    calendar?: Calendar,
  ): Reading
  credit?(row: Row, policy: Policy, now: number, credit: Credit): Relief | undefined
  /** For slots: gives back the units of one charge, all but the first `kept`. */
  release?(row: Row, sequence: number, kept: number): void
  /** For slots: moves the end of one charge's lease, and says whether it is still held. */
  renew?(row: Row, sequence: number, expiresAt: number): boolean
}

export interface Traits {
  /** An admitted caller waits for its turn. */
  readonly delaysCallers: boolean
  /** Usage drains at `limit` per window, and the capacity is a number of its own. */
  readonly refillsSteadily: boolean
  /** Units are held until they are released, so no one knows when there will be room. */
  readonly holdsSlots: boolean
  /** Its policies have a calendar, which says when each window ends. */
  readonly followsCalendar: boolean
  /** Redis keeps the usage in a sorted set, not in a string. */
  readonly isSortedSet: boolean
  readonly maxLimit: number
}

export const USUAL_TRAITS: Traits = {
  delaysCallers: false,
  refillsSteadily: false,
  holdsSlots: false,
  followsCalendar: false,
  isSortedSet: false,
  maxLimit: 1e14,
}

export interface Definition extends Traits {
  /** The name of its Lua file. */
  readonly luaModule: string
  /**
   * Needed if its Lua ever answers a charge with a string that it has at hand, which is cheaper than
   * packing a reading. That string is numbers of six big-endian bytes, and the first is below 2^47,
   * because a first byte from 128 on marks the other answers.
   */
  readShortAnswer?(
    policy: Policy,
    answer: { sixBytes(): number },
    now: number,
    charged: number,
  ): Reading
  readonly usage: Usage
  /**
   * Names the usage in stored keys. Policies with the same shape share their counts, so it must
   * differ from those of other algorithms, and from the words of the scopes in store/rule.ts.
   */
  shape(policy: Policy): string
  /** Until nothing is in use. */
  resetAfterMs(policy: Policy, reading: Reading, now: number): number
  /** For a reading that did not fit: until no more than `room` is in use. */
  retryAfterMs(policy: Policy, reading: Reading, now: number, room: number): number
  /** For a reading that was charged: the `sequence` of that charge. */
  sequence(policy: Policy, reading: Pick<Reading, 'used' | 'detail'>): number
  /** If it delays callers: the wait of the caller who was just charged `cost`. */
  delayMs?(policy: Policy, reading: Reading, now: number, cost: number): number
}
