import { type Check, createCheck } from '../store/check.js'
import type { Origin, Receipt } from '../store/receipt.js'
import type { Rule } from '../store/rule.js'

/** The receipt for one unit. Few are ever used, so its larger parts are made only on demand. */
export class UnitReceipt implements Receipt {
  // Declared, not defined: V8 would store each defined field twice.
  declare private readonly rule: Rule
  declare private readonly key: string
  declare readonly origin: Origin
  declare readonly place: number
  declare readonly resetAfterMs: number
  /** These two are from the reading. */
  declare readonly used: number
  declare readonly detail: number

  constructor(
    rule: Rule,
    key: string,
    origin: Origin,
    place: number,
    resetAfterMs: number,
    used: number,
    detail: number,
  ) {
    this.rule = rule
    this.key = key
    this.origin = origin
    this.place = place
    this.resetAfterMs = resetAfterMs
    this.used = used
    this.detail = detail
  }

  get units(): number {
    return 1
  }

  get check(): Check {
    return createCheck(this.rule, this.key, 'consume', 1)
  }

  get sequence(): number {
    return this.rule.algorithm.sequence(this.rule.policy, this)
  }
}
