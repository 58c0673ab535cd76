import type { Keyspace, Stored } from '../collections/keyspace.js'
import { DAY_MS } from '../input/duration.js'
import { highest, type Ranked } from '../store/amendment.js'
import type { Override, Rule, Scopes } from '../store/rule.js'
import { type ListName, MINUTE_MS, minutesWithin, REFUSALS_KEPT_MS } from '../store/store.js'

const MAX_REFUSED_KEYS = 1000

/**
 * What the memory engine keeps beside usage, in the same keyspace. A scope holds one kind of
 * value, which the methods here know. A ban and a settled receipt are only their expiry.
 */
export class Records {
  /** False until the first ban or override, so that a plain check does not look for either. */
  hasBansOrOverrides = false

  constructor(private readonly keyspace: Keyspace) {}

  banEnd({ scopes }: Rule, key: string, now: number): number | undefined {
    return this.live(scopes.ban, key, now)?.expiresAt
  }

  /** Never shortens a ban. */
  ban(rule: Rule, key: string, endsAt: number, now: number): void {
    this.hasBansOrOverrides = true
    if (endsAt <= (this.banEnd(rule, key, now) ?? now)) return
    this.keyspace.set(rule.scopes.ban, key, undefined, endsAt, now)
  }

  /** Starts the key's next ban, and returns its end. */
  strike(rule: Rule, key: string, now: number): number {
    const { banLengthsMs, scopes } = rule
    const before = (this.live(scopes.strikes, key, now)?.value as number | undefined) ?? 0
    const strikes = Math.min(before + 1, banLengthsMs.length)
    const endsAt = now + (banLengthsMs[strikes - 1] as number)
    if (banLengthsMs.length > 1) {
      const forgottenAt = endsAt + Math.max(DAY_MS, ...banLengthsMs)
      this.keyspace.set(scopes.strikes, key, strikes, forgottenAt, now)
    }
    this.ban(rule, key, endsAt, now)
    return endsAt
  }

  unban({ scopes }: Rule, key: string): void {
    this.keyspace.delete(scopes.ban, key)
    this.keyspace.delete(scopes.strikes, key)
    this.keyspace.delete(provisionalScope(scopes), key)
  }

  provisionalUnits({ scopes }: Rule, key: string, now: number): number {
    return (this.live(provisionalScope(scopes), key, now)?.value as number | undefined) ?? 0
  }

  /** Negative units conclude provisional charges. */
  addProvisional(rule: Rule, key: string, units: number, durationMs: number, now: number): void {
    const scope = provisionalScope(rule.scopes)
    const endsAt = Math.max(now + durationMs, this.live(scope, key, now)?.expiresAt ?? now)
    const total = this.provisionalUnits(rule, key, now) + units
    if (total > 0) this.keyspace.set(scope, key, total, endsAt, now)
    else this.keyspace.delete(scope, key)
  }

  override({ scopes }: Rule, key: string, now: number): Override | undefined {
    return this.live(scopes.override, key, now)?.value as Override | undefined
  }

  setOverride({ scopes }: Rule, key: string, override: Override, now: number): void {
    this.hasBansOrOverrides = true
    if (override.endsAt <= now) this.keyspace.delete(scopes.override, key)
    else this.keyspace.set(scopes.override, key, override, override.endsAt, now)
  }

  /** True only for the first call with this id, and only until `lapsesAt`. */
  claimReceipt({ scopes }: Rule, id: string, lapsesAt: number, now: number): boolean {
    const scope = `${scopes.owner}:settled:`
    if (lapsesAt <= now || this.live(scope, id, now)) return false
    this.keyspace.set(scope, id, undefined, lapsesAt, now)
    return true
  }

  countRefusals(rule: Rule, counts: readonly Ranked[], now: number): void {
    const minute = Math.floor(now / MINUTE_MS)
    const totals = new Map(this.refusalsIn(rule, minute, now))
    for (const [key, count] of counts) totals.set(key, (totals.get(key) ?? 0) + count)
    const top = highest([...totals], MAX_REFUSED_KEYS)
    const expiresAt = minute * MINUTE_MS + REFUSALS_KEPT_MS
    this.keyspace.set(`${rule.scopes.owner}:refusals:`, `${minute}`, top, expiresAt, now)
  }

  list(rule: Rule, name: ListName, count: number, overMs: number, now: number): Ranked[] {
    if (name === 'refusals') {
      return minutesWithin(now, overMs).flatMap((minute) => this.refusalsIn(rule, minute, now))
    }
    const ends = this.keyspace.expiriesIn(name === 'bans' ? rule.scopes.ban : rule.scopes.override)
    const all = ends.map(([key, endsAt]): Ranked => [key, endsAt - now])
    return highest(all, count)
  }

  private refusalsIn({ scopes }: Rule, minute: number, now: number): Ranked[] {
    const stored = this.live(`${scopes.owner}:refusals:`, `${minute}`, now)
    return (stored?.value as Ranked[] | undefined) ?? []
  }

  private live(scope: string, key: string, now: number): Stored | undefined {
    const stored = this.keyspace.use(scope, key)
    return stored && stored.expiresAt > now ? stored : undefined
  }
}

/** Redis keeps provisional units in the key of the ban, so only the memory store has this scope. */
function provisionalScope({ owner }: Scopes): string {
  return `${owner}:provisional:`
}
