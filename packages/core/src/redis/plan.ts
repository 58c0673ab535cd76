import { catalog } from '../algorithms/catalog.js'
import type { Rule } from '../store/rule.js'
import { banMsOf, type Check, chargeOf, roomFor, uncharged } from '../store/store.js'
import type { AmendRequest, Request } from './request.js'
import { tagOf } from './tags.js'

/*
 * A plan is the one argument of batch.lua. It is binary, because Lua reads a double ten times as
 * fast as it parses one. Numbers are little-endian doubles, or single bytes where marked (1).
 * A slot is an index into KEYS.
 *
 *   header   call id, deadline, marker life; counts of rules (1), checks (1) and runs (1)
 *   rules    algorithm letter (1), buckets (1), limit, window
 *   slots    for each check, the slot of its usage (1)
 *   strings  for each slot, whether it holds usage in a string (1)
 *   bans     for each slot that holds usage, the slot of its ban (1)
 *   runs     each starts with its operation (1); like checks or groups in a row make one run
 *
 *   checks     count (1), terms
 *   groups     count (1), size (1); for each entry its terms, room in a trial, whether it vetoes (1)
 *   terms      rule (1), whether it has bans (1), room, charge, the ban that a refusal starts
 *   amendment  rule (1), amount, the slots of the usage (1), marks (1) and ban (1)
 *   credit     an amendment, then its receipt: time of the charge in µs, place (1), reset time, turn
 */
const OPERATIONS = { checks: 0, groups: 1, credit: 2, debit: 3, ban: 4, reset: 5 }
/** The part of the header that `stampPlan` fills in. */
const STAMP_SIZE = 24

export interface Plan {
  keys: string[]
  argument: Buffer
}

/** Bytes being written. Planning is synchronous, so one of each section serves every plan. */
class Section {
  readonly bytes = new Uint8Array(8192)
  private readonly view = new DataView(this.bytes.buffer)
  size = 0

  byte(value: number): this {
    this.bytes[this.size++] = value
    return this
  }

  double(value: number): this {
    this.view.setFloat64(this.size, value, true)
    this.size += 8
    return this
  }

  /** A loop, since most sections are a few bytes and `set` would need a view of each. */
  copyTo(target: Buffer, start: number): number {
    for (let index = 0; index < this.size; index++) target[start + index] = this.bytes[index] ?? 0
    return start + this.size
  }
}

const rules = new Section()
const slots = new Section()
const strings = new Section()
const bans = new Section()
const runs = new Section()
const sections = [rules, slots, strings, bans, runs]

/** `keyStarts` holds `prefix:{tag}:` for each tag. */
export function writePlan(
  requests: readonly Request[],
  keyStarts: readonly string[],
  marker: string,
): Plan {
  const planner = new Planner(keyStarts)
  for (const request of requests) {
    if (request.kind === 'check') planner.addCheck(request.check)
    else if (request.kind === 'group') planner.addGroup(request.checks)
    else planner.addAmendment(request)
  }
  return planner.finish(marker)
}

/** Fills in the part of the header that belongs to one sending. Times are in milliseconds. */
export function stampPlan(plan: Plan, id: number, deadline: number, markerLifeMs: number): void {
  plan.argument.writeDoubleLE(id, 0)
  plan.argument.writeDoubleLE(deadline, 8)
  plan.argument.writeDoubleLE(markerLifeMs, 16)
}

class Planner {
  private readonly keys: string[] = []
  private readonly slotByKey = new Map<string, number>()
  private readonly rules: Rule[] = []
  private runCount = 0
  /** What began the last run, if more can join it, and where that run's count is. */
  private openCheck: Check | undefined
  private openGroup: readonly Check[] | undefined
  private countAt = 0

  constructor(private readonly keyStarts: readonly string[]) {
    for (const section of sections) section.size = 0
  }

  addCheck(check: Check): void {
    if (isAlike(check, this.openCheck)) {
      this.addToCount()
    } else {
      this.startCountedRun(OPERATIONS.checks)
      this.addTerms(check)
      this.openCheck = check
    }
    this.addKeysOf(check)
  }

  addGroup(checks: readonly Check[]): void {
    const open = this.openGroup
    if (open?.length === checks.length && checks.every((check, at) => isAlike(check, open[at]))) {
      this.addToCount()
    } else {
      this.startCountedRun(OPERATIONS.groups)
      runs.byte(checks.length)
      for (const check of checks) {
        this.addTerms(check)
        runs.double(roomFor(uncharged(check, 'trial'))).byte(Number(!check.rule.shadow))
      }
      this.openGroup = checks
    }
    for (const check of checks) this.addKeysOf(check)
  }

  addAmendment({ kind, check, amount }: AmendRequest): void {
    const { rule, key } = check
    this.startRun(OPERATIONS[kind])
    runs.byte(this.ruleIndex(rule)).double(amount)
    runs.byte(kind === 'ban' ? 0 : this.usageSlot(check))
    runs.byte(kind === 'credit' || kind === 'reset' ? this.slotOf(rule.marksScope, key) : 0)
    runs.byte(kind === 'ban' || kind === 'reset' ? this.slotOf(rule.banScope, key) : 0)
    if (kind === 'credit')
      runs.double(Number(check.charged)).byte(check.place).double(check.resetAt).double(check.turn)
  }

  finish(marker: string): Plan {
    this.keys.push(marker)
    const counts = [this.rules.length, slots.size, this.runCount]
    let size = STAMP_SIZE + counts.length
    for (const section of sections) size += section.size

    const argument = Buffer.allocUnsafe(size)
    let at = STAMP_SIZE
    for (const count of counts) argument[at++] = count
    for (const section of sections) at = section.copyTo(argument, at)
    return { keys: this.keys, argument }
  }

  private startRun(operation: number): void {
    this.openCheck = undefined
    this.openGroup = undefined
    this.runCount++
    runs.byte(operation)
  }

  private startCountedRun(operation: number): void {
    this.startRun(operation)
    this.countAt = runs.size
    runs.byte(1)
  }

  private addToCount(): void {
    runs.bytes[this.countAt] = (runs.bytes[this.countAt] as number) + 1
  }

  private addTerms(check: Check): void {
    runs.byte(this.ruleIndex(check.rule)).byte(Number(check.rule.banForMs > 0))
    runs.double(roomFor(check)).double(chargeOf(check)).double(banMsOf(check))
  }

  /** Counts from 1, as Lua does. */
  private ruleIndex(rule: Rule): number {
    const known = this.rules.indexOf(rule)
    if (known >= 0) return known + 1
    const { algorithm, buckets, limit, windowMs } = rule.policy
    rules.byte(catalog[algorithm].letter.charCodeAt(0)).byte(buckets).double(limit).double(windowMs)
    return this.rules.push(rule)
  }

  private addKeysOf(check: Check): void {
    const { rule, key } = check
    const slot = this.usageSlot(check)
    slots.byte(slot)
    if (rule.banForMs > 0) bans.bytes[slot - 1] = this.slotOf(rule.banScope, key)
  }

  private usageSlot({ rule, key }: Check): number {
    return this.slotOf(rule.scope, key, rule.policy.algorithm !== 'slidingLog')
  }

  private slotOf(scope: string, key: string, isStringOfUsage = false): number {
    const stored = this.keyStarts[tagOf(key)] + scope + key
    let slot = this.slotByKey.get(stored)
    if (slot === undefined) {
      slot = this.keys.push(stored)
      this.slotByKey.set(stored, slot)
      strings.byte(Number(isStringOfUsage))
      bans.byte(0)
    }
    return slot
  }
}

function isAlike(a: Check, b: Check | undefined): boolean {
  return a.rule === b?.rule && a.mode === b.mode && a.cost === b.cost && a.need === b.need
}
