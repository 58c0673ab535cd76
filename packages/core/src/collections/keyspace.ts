import { DueList } from './due-list.js'
import { type Linked, LinkedList } from './linked-list.js'
import { type RowOwner, Rows } from './rows.js'

/** A smaller keyspace is not worth sweeping. */
const MIN_SWEPT_SIZE = 1000
/** While there is room, an expired key stays this long, in case it is about to be used again. */
const LINGER_MS = 1000

export interface Entry extends RowOwner, Linked<Entry> {
  readonly scope: string
  readonly key: string
  /** A number of the caller's that tells this entry from an earlier one of the same key. */
  readonly version: number
}

/** A key's row. It holds only until the keyspace is used again. */
export type Stored = Rows<Entry>

/**
 * A bounded map by scope and key that drops expired values first, then the least recently used.
 * It has no timer: adding a key pays for the cleaning. Two levels of Map spare each look-up the
 * joining and hashing of a new string.
 */
export class Keyspace {
  private readonly rows = new Rows<Entry>()
  /** The number of each key's row. */
  private readonly scopes = new Map<string, Map<string, number>>()
  private readonly byUse = new LinkedList<Entry>()
  /** By expiry as last seen. An entry whose life has grown since is put back when it comes up. */
  private readonly byExpiry = new DueList<Entry>((entry) => this.byUse.has(entry))
  /** Most look-ups are in the same scope as the one before. */
  private latestScope: string | undefined
  private latestKeys: Map<string, number> | undefined

  constructor(private readonly maxKeys: number) {}

  use(scope: string, key: string): Stored | undefined {
    const row = (scope === this.latestScope ? this.latestKeys : this.keysOf(scope))?.get(key)
    if (row === undefined) return undefined
    const stored = this.rows.at(row)
    // Keeping the order costs cache misses, and nothing is evicted until the keyspace has doubled.
    if (2 * stored.size >= this.maxKeys) this.moveAhead(stored.owner, undefined)
    return stored
  }

  /** A blank row, whose cells the next `set` stores. */
  draft(): Stored {
    return this.rows.blankDraft()
  }

  /** Stores a value in place of any that the key has. */
  set(
    scope: string,
    text: string,
    value: unknown,
    expiresAt: number,
    now: number,
    version = 0,
  ): void {
    this.delete(scope, text)
    this.makeRoom(now)
    // A copy, as a key cut from a request would keep all of that request's text alive.
    const key = ` ${text}`.slice(1)
    const entry = { row: 0, value, version, key, scope, previous: undefined, next: undefined }
    this.rows.add(entry, expiresAt)
    const keys = this.scopes.get(scope) ?? new Map<string, number>()
    this.scopes.set(scope, keys.set(key, entry.row))
    this.latestScope = undefined
    this.byUse.add(entry)
    this.byExpiry.add(expiresAt, entry)
  }

  delete(scope: string, key: string): void {
    const keys = this.scopes.get(scope)
    const row = keys?.get(key)
    if (!keys || row === undefined) return
    keys.delete(key)
    if (keys.size === 0) this.scopes.delete(scope)
    this.byUse.remove(this.rows.at(row).owner)
    const moved = this.rows.remove(row)
    if (moved) this.scopes.get(moved.scope)?.set(moved.key, row)
  }

  /** Makes an entry the first to go when there is no room. */
  demote(entry: Entry): void {
    this.moveAhead(entry, this.byUse.first)
  }

  /** The keys of a scope, each with its expiry. */
  expiriesIn(scope: string): [key: string, expiresAt: number][] {
    const keys = this.scopes.get(scope) ?? []
    return Array.from(keys, ([key, row]) => [key, this.rows.at(row).expiresAt])
  }

  private moveAhead(entry: Entry, next: Entry | undefined): void {
    if (entry === next || entry.next === next) return
    this.byUse.remove(entry)
    this.byUse.add(entry, next)
  }

  private keysOf(scope: string): Map<string, number> | undefined {
    this.latestScope = scope
    this.latestKeys = this.scopes.get(scope)
    return this.latestKeys
  }

  private makeRoom(now: number): void {
    // Two go out for each one that comes in, so that the keyspace shrinks again after a flood.
    if (this.rows.size >= MIN_SWEPT_SIZE && this.dropOneExpired(now - LINGER_MS)) {
      this.dropOneExpired(now - LINGER_MS)
    }
    if (this.rows.size < this.maxKeys || this.dropOneExpired(now)) return
    const { scope, key } = this.byUse.first as Entry
    this.delete(scope, key)
  }

  private dropOneExpired(time: number): boolean {
    for (let entry = this.byExpiry.takeDue(time); entry; entry = this.byExpiry.takeDue(time)) {
      const { expiresAt } = this.rows.at(entry.row)
      if (expiresAt <= time) {
        this.delete(entry.scope, entry.key)
        return true
      }
      this.byExpiry.add(expiresAt, entry)
    }
    return false
  }
}
