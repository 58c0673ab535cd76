import { createDecision, type Decision, isRefusal } from '../store/decision.js'
import { type Check, canNeverFit, charges } from '../store/store.js'

const BANNED = -1
const CORRUPT = -2

/**
 * What batch.lua returns, as little-endian doubles: the call's id (0 if it came too late), the
 * server's time in µs, and the time of the decisions in ms. Then three for each check:
 * what remains (or BANNED, or CORRUPT), `resetAfterMs`, and the turn (or a refusal's wait, negated).
 */
export class Reply {
  private readonly view: DataView
  private offset = 0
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
    const remaining = this.next()
    const resetAfterMs = this.next()
    const turn = this.next()
    if (remaining === CORRUPT) return undefined
    if (remaining === BANNED) return createDecision(check, 'banned', 0, -turn, resetAfterMs, 0)
    if (turn < 0) return createDecision(check, 'limit', remaining, -turn, resetAfterMs, 0)

    if (charges(check) && !canNeverFit(check)) {
      check.charged = this.micros
      check.resetAt = this.now + resetAfterMs
      check.turn = turn
    }
    return createDecision(check, undefined, remaining, 0, resetAfterMs, turn)
  }

  /** The next group's decisions. A refusal or a corrupt key means that nothing was charged. */
  decisions(checks: readonly Check[]): (Decision | undefined)[] {
    const decisions = checks.map((check) => this.decision(check))
    if (decisions.some((decision) => !decision || isRefusal(decision))) {
      for (const check of checks) check.charged = undefined
    }
    return decisions
  }

  private next(): number {
    this.offset += 8
    return this.view.getFloat64(this.offset - 8, true)
  }
}
