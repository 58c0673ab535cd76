import { createDecision, type Decision } from '../store/decision.js'
import type { Check } from '../store/store.js'

const BANNED = -1
const CORRUPT = -2

/**
 * What batch.lua returns, as little-endian doubles: the call's id (0 if it came too late), the
 * server's time in µs, and the time of the decisions in ms. Then three for each check:
 * what is in use (or BANNED, or CORRUPT), `resetAfterMs`, and the turn (or a refusal's wait, negated).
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
    const used = this.next()
    const resetAfterMs = this.next()
    const turn = this.next()
    this.answered++
    if (used === CORRUPT) return undefined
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
