import type { Ranked } from '../store/amendment.js'
import { createCheck } from '../store/check.js'
import type { Rule } from '../store/rule.js'
import type { Store } from '../store/store.js'
import { Alarm } from '../timers/alarm.js'

const SEND_AFTER_MS = 2000
/** When this many keys are being counted, only the `KEPT_KEYS` most refused go on. */
const MAX_KEYS = 4000
const KEPT_KEYS = 500
const KEYS_PER_CALL = 100

interface Tally {
  readonly key: string
  refusals: number
}

/** Counts one limiter's refusals by key, and adds the highest counts to the store's now and then. */
export class RefusalCounter {
  private tallies = new Map<string, Tally>()
  private latest: Tally | undefined
  private readonly alarm = new Alarm(() => this.send())

  constructor(
    private readonly store: Store,
    private readonly rule: Rule,
  ) {}

  count(key: string): void {
    if (!this.alarm.isSet) {
      this.alarm.ringIn(SEND_AFTER_MS)
      this.store.lifecycle.onClose(this.send)
    }
    // In a flood from one key, comparing is quicker than hashing it for the Map.
    const tally = key === this.latest?.key ? this.latest : this.tallies.get(key)
    this.latest = tally
    if (tally) {
      tally.refusals++
      return
    }
    if (this.tallies.size === MAX_KEYS) {
      this.tallies = new Map(this.mostRefused(2).map((kept) => [kept.key, kept]))
    }
    this.tallies.set(key, { key, refusals: 1 })
  }

  private mostRefused(least: number): Tally[] {
    const tallies: Tally[] = []
    for (const tally of this.tallies.values()) if (tally.refusals >= least) tallies.push(tally)
    return tallies.sort((a, b) => b.refusals - a.refusals).slice(0, KEPT_KEYS)
  }

  private readonly send = (): void => {
    this.alarm.stop()
    this.store.lifecycle.offClose(this.send)
    const all = this.mostRefused(1).map(({ key, refusals }): Ranked => [key, refusals])
    this.tallies = new Map()
    this.latest = undefined

    const check = createCheck(this.rule, '', 'peek', 0)
    for (let first = 0; first < all.length; first += KEYS_PER_CALL) {
      const counts = all.slice(first, first + KEYS_PER_CALL)
      // The store reports its own failures, and these counts are not worth keeping through one.
      this.store.amend({ kind: 'countRefusals', check, counts }).catch(() => {})
    }
  }
}
