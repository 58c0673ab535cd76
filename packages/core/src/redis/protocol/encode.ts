import { Buffer } from 'node:buffer'
import { type Amendment, checkOf } from '../../store/amendment.js'
import {
  type Check,
  canNeverFit,
  chargeAsked,
  type Mode,
  roomFor,
  startsBan,
} from '../../store/check.js'
import type { Rule } from '../../store/rule.js'
import { type BatchParts, changesUsage, writeAmendment } from './encode-amendment.js'
import { banFlagOf, FLAGS_SCOPE, type Flags, overrideFlagOf } from './flags.js'
import { hashOf, listScope, type StoredKeys } from './keys.js'
import type { QueryRequest, Request } from './request.js'
import { luaModules, wire } from './script.generated.js'
import { ByteWriter, KeyTable } from './writers.js'

/*
 * A batch travels as one binary argument, because Lua reads a double ten times as fast as it parses
 * one. Numbers are little-endian doubles, unless their size in bytes is given.
 *
 *   flags    their version (8)
 *   counts   of rules (1) and places (1), and where the places are (2)
 *   stamp    call id, earliest time and deadline (µs)
 *   header   the span in which its calendar periods hold, its kind (1), the count of usage keys (1),
 *            and for a uniform batch the limit, room and cost, and whether a refusal starts a ban (1)
 *   rules    Lua module (1), buckets (1), whether it delays callers (1), window, where the periods are (2)
 *   runs     an operation (1) and its fields, as written below and in encode-amendment.ts
 *   periods  for each place, the end of its calendar period; left out if none has a calendar
 *   places   for each check or amendment, the index in KEYS of its usage (1)
 *   strings  for each usage key, whether it is a string (1)
 *
 * Checks or groups in a row that differ only in their keys make one run. A record is any key that
 * is not usage, and a run names it by its number (2), counted from 1.
 *
 * A uniform batch that has no records can't come to need its runs, places and strings, so those
 * are left out.
 */

export interface EncodedBatch {
  readonly keys: string[]
  readonly argument: Buffer
}

/** What a batch is written for. */
export interface Destination {
  readonly storedKeys: StoredKeys
  /** The tag of the shard's own records: its flags, lists and replay keys. */
  readonly tag: number
  readonly flags: Flags
}

/** A rule as one batch uses it. */
interface RuleUse {
  readonly rule: Rule
  readonly number: number
  readonly readsBans: boolean
  readonly readsOverrides: boolean
  isDescribed: boolean
}

const STAMP_SIZE = 24
const MODES: Record<Mode, number> = {
  consume: wire.CONSUME,
  wait: wire.WAIT,
  charge: wire.CHARGE,
  trial: wire.TRIAL,
  peek: wire.PEEK,
}

const head = new ByteWriter(2048)
const places = new ByteWriter(256)
const strings = new ByteWriter(256)
const runs = new ByteWriter(65_536)
const periodEnds = new ByteWriter(8 * 256)
const usageKeys = new KeyTable(512)
const recordKeys = new KeyTable(2048)

/** `now` is the best guess at the shard's time, which picks calendar periods. */
export function encodeBatch(
  requests: readonly Request[],
  destination: Destination,
  replayKey: string,
  now: number,
): EncodedBatch {
  const encoder = new Encoder(destination, now)
  for (const request of requests) {
    if (request.kind === 'check' || request.kind === 'inspect') encoder.addCheck(request.check)
    else if (request.kind === 'group') encoder.addGroup(request.checks)
    else if (request.kind === 'amend') encoder.addAmendment(request.amendment)
    else encoder.addQuery(request)
  }
  return encoder.finish(replayKey)
}

/** Fills in the part that belongs to one sending. Times are in milliseconds. */
export function stampBatch(batch: EncodedBatch, id: number, earliest: number, deadline: number) {
  head.size = 0
  head
    .double(id)
    .double(earliest * 1000)
    .double(deadline * 1000)
  head.copyTo(batch.argument, wire.STAMP_AT)
}

class Encoder implements BatchParts {
  private readonly rules: Rule[] = []
  private uses: RuleUse[] = []
  /** The flags that this batch may itself raise, which its later checks must heed. */
  private raised: number[] | undefined
  private periodsStart: number
  private periodsEnd = Infinity
  /** What began the last run, if more can join it, and where that run's count is. */
  private openCheck: Check | undefined
  private openUse: RuleUse | undefined
  private openGroup: readonly Check[] | undefined
  private countAt = 0
  /** The places that came before the last run. */
  private placedBefore = 0

  constructor(
    private readonly destination: Destination,
    readonly now: number,
  ) {
    places.size = strings.size = runs.size = 0
    usageKeys.clear()
    recordKeys.clear()
    this.periodsStart = destination.flags.lastLoweredAt
  }

  addCheck(check: Check): void {
    let use = this.openUse
    if (use && isAlike(check, this.openCheck)) {
      this.addToCount()
    } else {
      use = this.useOf(check.rule)
      if (isWhole(check) && !use.readsBans && !use.readsOverrides) {
        this.startCountedRun(wire.PLAIN_CHECKS)
        writePlainTerms(runs.byte(use.number), check)
      } else {
        this.describe(use)
        this.startCountedRun(wire.CHECKS)
        this.addTerms(check, use)
      }
      this.openCheck = check
      this.openUse = use
    }
    this.addKeys(check, use)
  }

  addGroup(checks: readonly Check[]): void {
    const open = this.openGroup
    if (open?.length === checks.length && checks.every((check, at) => isAlike(check, open[at]))) {
      this.addToCount()
    } else {
      // One entry's ban must be seen by another of the same name, whichever of them comes first.
      for (const { rule } of checks) this.useOf(rule)
      for (const { rule } of checks) this.describe(this.useOf(rule))
      this.startCountedRun(wire.GROUPS)
      runs.byte(checks.length)
      for (const check of checks) this.addTerms(check, this.useOf(check.rule))
      this.openGroup = checks
    }
    for (const check of checks) this.addKeys(check, this.useOf(check.rule))
  }

  addAmendment(amendment: Amendment): void {
    const check = checkOf(amendment)
    const hash = hashOf(check.key)
    writeAmendment(amendment, hash, this)
    if (changesUsage(amendment)) this.addPlace(check, hash)
    else this.addPlaceWithoutUsage()
  }

  addQuery({ list, tag }: QueryRequest): void {
    this.startRun(list ? wire.LIST : wire.EVICTION_POLICY).short(list?.count ?? 0)
    if (list) this.record(list.scope, '', tag)
    this.addPlaceWithoutUsage()
  }

  finish(replayKey: string): EncodedBatch {
    const { storedKeys, tag, flags } = this.destination
    // A proxy that shards by a script's first key then sends all of a store's calls to one server.
    const keys = [storedKeys.name(tag, FLAGS_SCOPE, '')]
    for (const name of usageKeys.names) keys.push(name)
    for (const name of recordKeys.names) keys.push(name)
    keys.push(replayKey)

    const { rules } = this
    const uniform = this.uniformCheck()
    const hasRuns = !uniform || recordKeys.names.length > 0
    // The script reads the first rule along with the header, so there is room for one at least.
    const runsAt = wire.RULES_AT + Math.max(rules.length, 1) * wire.RULE_SIZE
    const periodsAt = runsAt + (hasRuns ? runs.size : 0)
    const placesAt = periodsAt + (this.periodsEnd < Infinity ? 8 * places.size : 0)
    const argument = Buffer.allocUnsafe(placesAt + (hasRuns ? places.size + strings.size : 0))

    head.bytes.set(flags.version)
    head.size = wire.FLAGS_VERSION_SIZE
    head.byte(rules.length).byte(places.size).short(placesAt).size += STAMP_SIZE
    head.double(this.periodsStart).double(this.periodsEnd)
    head.byte(uniform ? wire.UNIFORM : kindOfMixedBatch()).byte(strings.size)
    if (uniform) writePlainTerms(head, uniform).byte(startsBan(uniform))
    head.size = wire.RULES_AT
    for (const { algorithm, policy } of rules) {
      head
        .byte(luaModules[algorithm.luaModule] ?? 255)
        .byte(policy.buckets)
        .byte(algorithm.delaysCallers)
        .double(policy.windowMs)
      // Lua counts positions and places from 1, and adds eight bytes for each place to this.
      head.short(algorithm.followsCalendar ? periodsAt - 7 : 0)
    }
    head.size = runsAt
    head.copyTo(argument, 0)
    if (placesAt > periodsAt) periodEnds.bytes.copy(argument, periodsAt, 0, placesAt - periodsAt)
    if (hasRuns) {
      runs.copyTo(argument, runsAt)
      strings.copyTo(argument, places.copyTo(argument, placesAt))
    }
    return { keys, argument }
  }

  /** The check that all are like, if the batch is uniform. lua/batch.lua says what that means. */
  private uniformCheck(): Check | undefined {
    const check = this.openUse && this.placedBefore === 0 ? this.openCheck : undefined
    if (!check || !isWhole(check) || check.provisionalMs > 0) return undefined
    return places.size === strings.size && !check.rule.algorithm.isSortedSet ? check : undefined
  }

  startRun(operation: number): ByteWriter {
    this.openUse = this.openGroup = undefined
    this.placedBefore = places.size
    return runs.byte(operation)
  }

  private startCountedRun(operation: number): void {
    this.countAt = this.startRun(operation).size
    runs.byte(1)
  }

  private addToCount(): void {
    runs.bytes[this.countAt] = (runs.bytes[this.countAt] as number) + 1
  }

  private addTerms({ rule, mode, cost, least, need, provisionalMs }: Check, use: RuleUse): void {
    runs.byte(use.number).byte(MODES[mode]).byte(!rule.shadow)
    runs.double(cost).double(least).double(need).double(provisionalMs)
  }

  /** Tells the script what it needs to know of a rule for checks that are not plain. */
  private describe(use: RuleUse): void {
    if (use.isDescribed) return
    use.isDescribed = true
    const { rule } = use
    const { algorithm, banLengthsMs } = rule
    const bans = banLengthsMs.length > 0
    this.startRun(wire.DESCRIBE_RULE).byte(use.number)
    runs.double(rule.policy.limit).double(rule.maxCost).double(algorithm.maxLimit)
    runs.byte(algorithm.refillsSteadily).byte(use.readsBans || use.readsOverrides)
    runs.byte(bans ? banFlagOf(rule) : 0).short(bans ? this.list(listScope(rule, 'bans')) : 0)
    runs.byte(8 * banLengthsMs.length)
    for (const lengthMs of banLengthsMs) runs.double(lengthMs)
  }

  private addKeys(check: Check, { readsBans, readsOverrides }: RuleUse): void {
    const { rule, key } = check
    const hash = hashOf(key)
    this.addPlace(check, hash)
    if (!readsBans && !readsOverrides) return
    runs.short(readsBans ? this.record(rule.scopes.ban, key, hash) : 0)
    runs.short(rule.banLengthsMs.length > 1 ? this.record(rule.scopes.strikes, key, hash) : 0)
    runs.short(readsOverrides ? this.record(rule.scopes.override, key, hash) : 0)
  }

  private addPlace({ rule, key, calendar }: Check, hash: number): void {
    const number = usageKeys.numberOf(this.destination.storedKeys, rule.scopes.usage, key, hash)
    if (number > strings.size) strings.byte(!rule.algorithm.isSortedSet)
    if (calendar) {
      const { start, end } = calendar.periodAt(this.now)
      this.holdWithin(start, end)
      periodEnds.size = 8 * places.size
      periodEnds.double(end)
    }
    places.byte(number + 1)
  }

  private addPlaceWithoutUsage(): void {
    places.byte(0)
  }

  holdWithin(start: number, end: number): void {
    this.periodsStart = Math.max(this.periodsStart, start)
    this.periodsEnd = Math.min(this.periodsEnd, end)
  }

  record(scope: string, key: string, hash: number): number {
    return recordKeys.numberOf(this.destination.storedKeys, scope, key, hash)
  }

  list(scope: string): number {
    return this.record(scope, '', this.destination.tag)
  }

  /** Counts from 1, as Lua does. */
  numberOf(rule: Rule): number {
    return this.rules.indexOf(rule) + 1 || this.rules.push(rule)
  }

  private useOf(rule: Rule): RuleUse {
    for (const use of this.uses) if (use.rule === rule) return use
    if (rule.banLengthsMs.length > 0) this.raise(banFlagOf(rule))
    const hasFlags = !this.destination.flags.isEmpty || this.raised !== undefined
    const use = {
      rule,
      number: this.numberOf(rule),
      readsBans: hasFlags && this.isRaised(banFlagOf(rule)),
      readsOverrides: hasFlags && this.isRaised(overrideFlagOf(rule)),
      isDescribed: false,
    }
    this.uses.push(use)
    return use
  }

  isRaised(flag: number): boolean {
    return this.destination.flags.isRaised(flag) || this.raised?.includes(flag) === true
  }

  raise(flag: number): number {
    if (!this.raised?.includes(flag)) {
      this.raised = [...(this.raised ?? []), flag]
      this.uses = []
    }
    return flag
  }
}

/** Whether it takes its whole cost or nothing. */
function isWhole({ mode, cost, least }: Check): boolean {
  return mode !== 'charge' && cost <= least
}

function writePlainTerms(writer: ByteWriter, check: Check): ByteWriter {
  const cost = canNeverFit(check) ? 0 : chargeAsked(check)
  return writer.double(check.rule.policy.limit).double(roomFor(check)).double(cost)
}

function kindOfMixedBatch(): number {
  if (recordKeys.names.length > 0) return wire.MIXED
  for (let index = 0; index < strings.size; index++) if (strings.bytes[index]) return wire.MIXED
  return wire.SORTED_SETS_ONLY
}

function isAlike(a: Check, b: Check | undefined): boolean {
  return (
    a.rule === b?.rule &&
    a.mode === b.mode &&
    a.cost === b.cost &&
    a.least === b.least &&
    a.need === b.need &&
    a.provisionalMs === b.provisionalMs
  )
}
