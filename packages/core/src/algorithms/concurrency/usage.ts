import type { Reading, Usage } from '../definition.js'
import type { Policy } from '../policy.js'

export const concurrencyUsage: Usage = {
  take(row, policy, now, room, cost) {
    row.value ??= new Leases()
    return (row.value as Leases).take(policy, now, room, cost)
  },
  release: (row, sequence, kept) => (row.value as Leases).release(sequence, kept),
  renew: (row, sequence, expiresAt) => (row.value as Leases).renew(sequence, expiresAt),
}

/**
 * The leases on one key, by the sequence of their charge, which is a reading's `detail`.
 *
 * Every charge first removes the leases that have lapsed. A lapsed lease that is still here has
 * therefore given its room to no one, and may be renewed.
 */
class Leases {
  private readonly leases = new Map<number, { units: number; expiresAt: number }>()
  private units = 0
  /** No lease lapses before this, so until then there is no need to look at each. */
  private safeUntil = Infinity
  private lastSequence = 0

  take({ windowMs }: Policy, now: number, room: number, cost: number): Reading {
    let used = this.units
    if (now >= this.safeUntil) {
      for (const { units, expiresAt } of this.leases.values()) if (expiresAt <= now) used -= units
    }
    if (used > room || cost === 0) return { fits: used <= room, used, time: now, detail: 0 }

    if (now >= this.safeUntil) this.removeLapsed(now)
    this.leases.set(++this.lastSequence, { units: cost, expiresAt: now + windowMs })
    this.units += cost
    this.safeUntil = Math.min(this.safeUntil, now + windowMs)
    return { fits: true, used: this.units, time: now, detail: this.lastSequence }
  }

  release(sequence: number, kept: number): void {
    const lease = this.leases.get(sequence)
    if (!lease || lease.units <= kept) return
    this.units -= lease.units - kept
    lease.units = kept
    if (kept === 0) this.leases.delete(sequence)
  }

  renew(sequence: number, expiresAt: number): boolean {
    const lease = this.leases.get(sequence)
    if (!lease) return false
    lease.expiresAt = expiresAt
    this.safeUntil = Math.min(this.safeUntil, expiresAt)
    return true
  }

  private removeLapsed(now: number): void {
    this.safeUntil = Infinity
    for (const [sequence, { expiresAt }] of this.leases) {
      if (expiresAt <= now) this.release(sequence, 0)
      else this.safeUntil = Math.min(this.safeUntil, expiresAt)
    }
  }
}
