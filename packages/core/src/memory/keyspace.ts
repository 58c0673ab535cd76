import FlatQueue from 'flatqueue'

/** A smaller store is not worth sweeping. */
const MIN_SWEPT_SIZE = 1000
/** While there is room, an expired key stays this long: a busy bucket is empty between most checks. */
const LINGER_MS = 1000

export interface Slot<T> {
  readonly value: T
  /** From when the value says no more than a missing one would. */
  expiresAt: number
  readonly key: string
  readonly scope: string
  /** Its neighbours in order of use; unset once it has been dropped. */
  older: Slot<T> | undefined
  newer: Slot<T> | undefined
}

/**
 * A bounded map by scope and key that drops expired values first, then the least recently used.
 * It has no timer: adding a key pays for the cleaning. Two levels of Map spare each look-up the
 * joining and hashing of a new string.
 */
export class Keyspace<T> {
  private readonly scopes = new Map<string, Map<string, Slot<T>>>()
  /** By expiry as last seen. A slot whose life has grown since is put back when it comes up. */
  private readonly expiries = new FlatQueue<Slot<T>>()
  private oldest: Slot<T> | undefined
  private newest: Slot<T> | undefined
  private size = 0

  constructor(private readonly maxKeys: number) {}

  use(scope: string, key: string): Slot<T> | undefined {
    const slot = this.scopes.get(scope)?.get(key)
    if (slot && slot !== this.newest) {
      this.unlink(slot)
      this.link(slot)
    }
    return slot
  }

  add(scope: string, text: string, value: T, expiresAt: number, now: number): Slot<T> {
    this.makeRoom(now)
    // A copy, as a key cut from a request would keep all of that request's text alive.
    const key = ` ${text}`.slice(1)
    const slot: Slot<T> = { value, expiresAt, key, scope, older: undefined, newer: undefined }
    const keys = this.scopes.get(scope) ?? new Map<string, Slot<T>>()
    this.scopes.set(scope, keys.set(key, slot))
    this.expiries.push(slot, expiresAt)
    this.link(slot)
    this.size++
    return slot
  }

  setExpiry(slot: Slot<T>, expiresAt: number): void {
    if (expiresAt < slot.expiresAt) {
      this.expiries.push(slot, expiresAt)
      this.compactExpiries()
    }
    slot.expiresAt = expiresAt
  }

  drop(slot: Slot<T> | undefined): void {
    if (!slot) return
    const keys = this.scopes.get(slot.scope)
    keys?.delete(slot.key)
    if (keys?.size === 0) this.scopes.delete(slot.scope)
    this.unlink(slot)
    this.size--
  }

  private makeRoom(now: number): void {
    // Two out for each one in, so that the store shrinks again after a flood.
    const idleSince = now - LINGER_MS
    if (this.size >= MIN_SWEPT_SIZE && this.dropOneExpired(idleSince))
      this.dropOneExpired(idleSince)
    if (this.size >= this.maxKeys && !this.dropOneExpired(now)) this.drop(this.oldest)
    this.compactExpiries()
  }

  private dropOneExpired(time: number): boolean {
    while ((this.expiries.peekValue() ?? Infinity) <= time) {
      const slot = this.expiries.pop() as Slot<T>
      if (!slot.newer && slot !== this.newest) continue
      if (slot.expiresAt <= time) {
        this.drop(slot)
        return true
      }
      this.expiries.push(slot, slot.expiresAt)
    }
    return false
  }

  /** Dropped slots stay in the queue until they come up, unless they outnumber the rest. */
  private compactExpiries(): void {
    if (this.expiries.length <= 2 * this.size + MIN_SWEPT_SIZE) return
    this.expiries.clear()
    for (let slot = this.oldest; slot; slot = slot.newer) this.expiries.push(slot, slot.expiresAt)
    this.expiries.shrink()
  }

  private link(slot: Slot<T>): void {
    slot.older = this.newest
    if (this.newest) this.newest.newer = slot
    else this.oldest = slot
    this.newest = slot
  }

  private unlink(slot: Slot<T>): void {
    const { older, newer } = slot
    if (older) older.newer = newer
    else this.oldest = newer
    if (newer) newer.older = older
    else this.newest = older
    slot.older = undefined
    slot.newer = undefined
  }
}
