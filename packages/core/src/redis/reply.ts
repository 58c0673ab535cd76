import { createDecision, type Decision } from '../store/decision.js'
import type { Check } from '../store/store.js'

const BANNED = -1
const CORRUPT = -2

/** The short form of an admission is `-(used * SHORT + resetAfterMs)`. */
const SHORT = 2 ** 32

/**
 * What batch.lua returns, as little-endian doubles: the call's id (0 if it came too late), the
 * server's time in µs, and the time of the decisions in ms. Then an answer for each check, one of:
 *
 * - the units in use (or BANNED), `resetAfterMs`, and the turn (or a refusal's wait, negated);
 * - the short form, where the turn is 1, which spares Redis a 20th of its work on the check;
 * - CORRUPT.
 */
export class Reply {
  private readonly view: DataView
  private offset = 0
  private answered = 0
  readonly isLate: boolean
  readonly micros: number
  private readonly now: number

  constructor(bytes: Buffer) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    this.isLate = this.next() === 0
    this.micros = this.next()
    this.now = this.next()
  }

  /** The next check's decision, or undefined if its key is corrupt. */
  decision(check: Check): Decision | undefined {
    const first = this.next()
    this.answered++
    if (first === CORRUPT) return undefined
    const isShort = first <= -SHORT
    const used = isShort ? Math.floor(-first / SHORT) : first
    const resetAfterMs = isShort ? -first - used * SHORT : this.next()
    const turn = isShort ? 1 : this.next()
    if (used === BANNED) return createDecision(check, 'banned', 0, -turn, resetAfterMs)

    const remaining = Math.max(0, check.rule.maxCost - used)
    if (turn < 0) return createDecision(check, 'limit', remaining, -turn, resetAfterMs)
    if (turn > 0) {
      check.charged = this.micros
      check.resetAt = this.now + resetAfterMs
      check.turn = turn
      check.place = this.answered
    }
    return createDecision(check, undefined, remaining, 0, resetAfterMs, turn)
  }

  private next(): number {
    this.offset += 8
    return this.view.getFloat64(this.offset - 8, true)
  }
}
