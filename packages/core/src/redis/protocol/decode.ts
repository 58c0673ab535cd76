import type { Reading } from '../../algorithms/definition.js'
import type { Ranked } from '../../store/amendment.js'
import {
  type Check,
  canNeverFit,
  chargeAsked,
  underOverride,
  withoutCharging,
} from '../../store/check.js'
import { createOutcome, type Outcome } from '../../store/outcome.js'
import type { Origin } from '../../store/receipt.js'
import { unescapeKey } from './keys.js'
import { wire } from './script.generated.js'

const HEADER_SIZE = 24

/**
 * What the script returns. The header is three little-endian doubles: the call's id, Redis's time
 * in microseconds, and the time of the decisions. Then comes an answer for each place.
 *
 * The usual check was charged, and has a short answer that only its algorithm can read. Any other
 * answer is a code from wire.lua and the three doubles of a reading. Notes may come before either,
 * each a code and a double, or for a ban or an override its stored record. An amendment's answer is one byte.
 *
 * After the header of a query, or of a call that was not run, there is text in place of answers.
 */
export class Reply {
  /** The call's own id, or a code from wire.lua that says why it was not run. */
  readonly id: number
  readonly origin: Origin
  private offset = 0
  private place = 0

  constructor(
    private readonly bytes: Buffer,
    issuer: number,
  ) {
    this.id = this.double()
    const micros = this.double()
    this.origin = { issuer, now: this.double(), micros }
  }

  /** The outcome of the next place, or undefined if its key holds foreign data. */
  outcome(asked: Check): Outcome | undefined {
    const place = ++this.place
    let check = asked
    let charged: number | undefined
    let ban: Outcome['ban']
    let override: Outcome['override']
    let forgottenAt: number | undefined
    let reading: Reading | undefined

    while (!reading) {
      const code = this.bytes[this.offset] as number
      if (code < wire.FITS) {
        const { algorithm, policy } = check.rule
        charged ??= chargeAsked(check)
        reading = algorithm.readShortAnswer?.(policy, this, this.origin.now, charged)
        if (!reading) throw new Error(`${policy.algorithm} can't read its own short answer.`)
        break
      }
      this.offset++
      if (code === wire.FITS || code === wire.REFUSED) {
        const fits = code === wire.FITS
        reading = { fits, used: this.double(), time: this.double(), detail: this.double() }
        if (forgottenAt) reading = { ...reading, forgottenAt }
      } else if (code === wire.ONLY_THIS_CHARGE) {
        const used = charged ?? chargeAsked(check)
        reading = { fits: true, used, time: this.origin.now, detail: 0 }
      } else if (code === wire.BANNED || code === wire.BAN_STARTED) {
        ban = { endsAt: this.sixBytes(), isNew: code === wire.BAN_STARTED }
      } else if (code === wire.OVERRIDDEN) {
        override = { endsAt: this.sixBytes(), limit: this.sixBytes(), burst: this.sixBytes() }
        check = underOverride(check, override)
      } else if (code === wire.CHARGED) {
        charged = this.double()
      } else if (code === wire.FORGOTTEN_AT) {
        forgottenAt = this.double()
      } else if (code === wire.ANSWERED_AS_TRIAL) {
        check = withoutCharging(check, true)
      } else {
        return undefined
      }
    }
    charged ??= reading.fits && !ban && !canNeverFit(check) ? chargeAsked(check) : 0
    return createOutcome(check, reading, this.origin, place, charged, ban, override)
  }

  /** The answer to the next place, which is an amendment. */
  amendmentResult(): boolean {
    this.place++
    return this.bytes[this.offset++] === 1
  }

  text(): Buffer {
    return this.bytes.subarray(HEADER_SIZE)
  }

  /** The answer to a query for a list. */
  ranked(): Ranked[] {
    const { bytes } = this
    const entries: Ranked[] = []
    for (let at = HEADER_SIZE; at < bytes.length;) {
      const end = at + 10 + bytes.readUInt16LE(at + 8)
      entries.push([unescapeKey(bytes.toString('utf8', at + 10, end)), bytes.readDoubleLE(at)])
      at = end
    }
    return entries
  }

  private double(): number {
    this.offset += 8
    return this.bytes.readDoubleLE(this.offset - 8)
  }

  sixBytes(): number {
    this.offset += 6
    return this.bytes.readUIntBE(this.offset - 6, 6)
  }
}
