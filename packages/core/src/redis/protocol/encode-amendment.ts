import { type Amendment, checkOf } from '../../store/amendment.js'
import { lapsesAtOf, resetAtOf } from '../../store/receipt.js'
import type { Rule } from '../../store/rule.js'
import { MINUTE_MS, REFUSALS_KEPT_MS } from '../../store/store.js'
import { banFlagOf, overrideFlagOf } from './flags.js'
import { listScope } from './keys.js'
import { wire } from './script.generated.js'
import type { ByteWriter } from './writers.js'

/** What the run of an amendment needs from the batch that it is written into. */
export interface BatchParts {
  /** The best guess at the shard's time. */
  readonly now: number
  /** The batch is run only if the shard's time lies in this span. */
  holdWithin(start: number, end: number): void
  startRun(operation: number): ByteWriter
  /** These three give the number by which a run names a rule, a caller's record, or a list. */
  numberOf(rule: Rule): number
  record(scope: string, key: string, hash: number): number
  list(scope: string): number
  /** Notes that the batch may raise this flag, and gives it back. */
  raise(flag: number): number
  isRaised(flag: number): boolean
}

export function changesUsage({ kind }: Amendment): boolean {
  return kind === 'settle' || kind === 'release' || kind === 'renew' || kind === 'reset'
}

/** Writes the fields that lua/amendments.lua reads. `hash` is that of the caller's key. */
export function writeAmendment(amendment: Amendment, hash: number, batch: BatchParts): void {
  const { rule, key } = checkOf(amendment)
  const { scopes, policy } = rule
  const record = (scope: string) => batch.record(scope, key, hash)
  const settledRecord = (id?: string) => (id ? record(`${scopes.owner}:settled:${id}:`) : 0)
  const banList = () => batch.list(listScope(rule, 'bans'))

  switch (amendment.kind) {
    case 'settle': {
      const { receipt, change, isTakeBack, sharedId } = amendment
      const run = batch.startRun(wire.SETTLE).byte(batch.numberOf(rule)).double(policy.limit)
      run.double(change).double(receipt.origin.micros).byte(receipt.place)
      run.double(resetAtOf(receipt)).double(receipt.sequence).byte(isTakeBack)
      run.short(change < 0 ? record(scopes.marks) : 0)
      // A bucket drains at the rate of any override that the key has by now.
      const readsOverride = rule.algorithm.refillsSteadily && batch.isRaised(overrideFlagOf(rule))
      run.short(readsOverride ? record(scopes.override) : 0)
      run.short(settledRecord(sharedId)).double(lapsesAtOf(receipt))
      break
    }
    case 'release':
    case 'renew': {
      const { origin, sequence, units } = amendment.receipt
      const isRelease = amendment.kind === 'release'
      const run = batch.startRun(isRelease ? wire.RELEASE : wire.RENEW).byte(batch.numberOf(rule))
      run.double(origin.micros).byte(sequence)
      run.short(isRelease ? amendment.kept + 1 : 1).short(units)
      run.double(isRelease ? 0 : amendment.durationMs)
      run.short(settledRecord(isRelease ? amendment.sharedId : undefined))
      run.double(lapsesAtOf(amendment.receipt))
      break
    }
    case 'conclude':
      batch.startRun(wire.CONCLUDE).short(record(scopes.ban)).double(amendment.receipt.units)
      break
    case 'ban': {
      const run = batch.startRun(wire.BAN).short(record(scopes.ban)).short(banList())
      run.byte(batch.raise(banFlagOf(rule))).double(amendment.durationMs)
      break
    }
    case 'unban':
    case 'reset': {
      const isReset = amendment.kind === 'reset'
      const run = batch.startRun(isReset ? wire.RESET : wire.UNBAN)
      if (isReset) run.byte(batch.numberOf(rule)).double(policy.limit).short(record(scopes.marks))
      run.short(record(scopes.ban)).short(record(scopes.strikes)).short(banList())
      break
    }
    case 'override': {
      const run = batch.startRun(wire.OVERRIDE).short(record(scopes.override))
      run.short(batch.list(listScope(rule, 'overrides'))).byte(batch.raise(overrideFlagOf(rule)))
      run.double(amendment.limit).double(amendment.burst).double(amendment.durationMs)
      break
    }
    case 'countRefusals': {
      const minute = Math.floor(batch.now / MINUTE_MS)
      batch.holdWithin(minute * MINUTE_MS, (minute + 1) * MINUTE_MS)
      const run = batch.startRun(wire.COUNT_REFUSALS)
      run.short(batch.list(listScope(rule, 'refusals', minute)))
      run.double(minute * MINUTE_MS + REFUSALS_KEPT_MS).byte(amendment.counts.length)
      for (const [refused, count] of amendment.counts) run.double(count).text(refused)
    }
  }
}
