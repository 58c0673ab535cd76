import { catalog } from '../algorithms/catalog.js'
import type { Rule } from '../store/rule.js'
import type { Check } from '../store/store.js'
import type { AmendRequest, Request } from './request.js'
import { tagOf } from './tags.js'

/*
 * A plan is the one argument of batch.lua. It is binary, because Lua reads a double ten times as
 * fast as it parses one. Numbers are little-endian doubles unless a size is given.
 *
 *   header  call id, deadline, marker life; counts of rules (1 byte), slots (2) and runs (1)
 *   rules   algorithm letter (1), shadow (1), buckets (1), limit, window, largest cost, ban
 *   slots   an index into KEYS (1) for each key of each operation, in order
 *   runs    operation (1), rule (1), count (1), amount: like checks in a row make one run
 *
 * A group's run is followed by its entries: operation (1), rule (1), cost, need.
 * A credit's run is followed by its receipt: time of the charge in µs, place (1), reset time, turn.
 */
const OPERATIONS = {
  peek: 0,
  trial: 1,
  wait: 2,
  consume: 3,
  group: 4,
  credit: 5,
  debit: 6,
  ban: 7,
  reset: 8,
}
const HEADER_SIZE = 28
const RULE_SIZE = 35

export interface Plan {
  keys: string[]
  argument: Buffer
}

/** Bytes being written. Planning is synchronous, so one of each section serves every plan. */
class Section {
  readonly bytes = new Uint8Array(16_384)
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
}

const head = new Section()
const slots = new Section()
const runs = new Section()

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
  /** The check that began the last run, if more can join it, and where that run's count is. */
  private open: Check | undefined
  private countAt = 0

  constructor(private readonly keyStarts: readonly string[]) {
    head.size = HEADER_SIZE
    slots.size = 0
    runs.size = 0
  }

  addCheck(check: Check): void {
    const { open } = this
    if (open?.rule === check.rule && open.mode === check.mode && open.cost === check.cost) {
      runs.bytes[this.countAt] = (runs.bytes[this.countAt] as number) + 1
    } else {
      this.addRun(OPERATIONS[check.mode], this.ruleIndex(check.rule), 1, check.cost)
      this.open = check
    }
    this.addKeysOf(check)
  }

  addGroup(checks: readonly Check[]): void {
    this.addRun(OPERATIONS.group, 0, checks.length, 0)
    for (const check of checks) {
      runs.byte(OPERATIONS[check.mode]).byte(this.ruleIndex(check.rule))
      runs.double(check.cost).double(check.need)
      this.addKeysOf(check)
    }
  }

  addAmendment({ kind, check, amount }: AmendRequest): void {
    const { rule, key } = check
    this.addRun(OPERATIONS[kind], this.ruleIndex(rule), 1, amount)
    if (kind === 'credit')
      runs.double(Number(check.charged)).byte(check.place).double(check.resetAt).double(check.turn)

    if (kind !== 'ban') this.addKey(rule.scope, key)
    if (kind === 'credit' || kind === 'reset') this.addKey(rule.marksScope, key)
    if (kind === 'ban' || kind === 'reset') this.addKey(rule.banScope, key)
  }

  finish(marker: string): Plan {
    this.keys.push(marker)
    const argument = Buffer.allocUnsafe(head.size + slots.size + runs.size)
    argument.set(head.bytes.subarray(0, head.size))
    argument.set(slots.bytes.subarray(0, slots.size), head.size)
    argument.set(runs.bytes.subarray(0, runs.size), head.size + slots.size)
    argument[24] = (head.size - HEADER_SIZE) / RULE_SIZE
    argument.writeUInt16LE(slots.size, 25)
    argument[27] = this.runCount
    return { keys: this.keys, argument }
  }

  private addRun(operation: number, ruleIndex: number, count: number, amount: number): void {
    this.open = undefined
    this.runCount++
    this.countAt = runs.size + 2
    runs.byte(operation).byte(ruleIndex).byte(count).double(amount)
  }

  /** Counts from 1, as Lua does. */
  private ruleIndex(rule: Rule): number {
    const known = this.rules.indexOf(rule)
    if (known >= 0) return known + 1
    const { algorithm, buckets, limit, windowMs } = rule.policy
    head.byte(catalog[algorithm].letter.charCodeAt(0)).byte(Number(rule.shadow)).byte(buckets)
    head.double(limit).double(windowMs).double(rule.maxCost).double(rule.banForMs)
    return this.rules.push(rule)
  }

  private addKeysOf({ rule, key }: Check): void {
    this.addKey(rule.scope, key)
    if (rule.banForMs > 0) this.addKey(rule.banScope, key)
  }

  private addKey(scope: string, key: string): void {
    const stored = this.keyStarts[tagOf(key)] + scope + key
    let slot = this.slotByKey.get(stored)
    if (slot === undefined) {
      slot = this.keys.push(stored)
      this.slotByKey.set(stored, slot)
    }
    slots.byte(slot)
  }
}
