import type { Rule } from '../../store/rule.js'
import { hashOf } from './keys.js'
import { wire } from './script.generated.js'

/*
 * A ban or an override must hold for every limiter of its name, in every process. Yet a script may
 * read only the keys that it is sent, and sending two more with each check would halve our speed.
 *
 * So each shard has one small record of flags, which says which names have bans or overrides. Only
 * the checks of those names carry the extra keys. Every call says which version of the flags it
 * was written for. If the flags have changed since, Redis runs nothing and replies with the new
 * ones, and the batch is written and sent again.
 *
 * A flag is a number below 256, made from a hash of the name. Names that share one lose some
 * speed, and nothing else.
 */

export const FLAGS_SCOPE = '~flags'
const VERSION_SIZE = wire.FLAGS_VERSION_SIZE
const ENTRY_SIZE = 7

export function banFlagOf({ scopes }: Rule): number {
  return (hashOf(scopes.owner) & 127) * 2
}

export function overrideFlagOf({ name }: Rule): number {
  return (hashOf(name) & 127) * 2 + 1
}

/** What this process last heard of one shard's flags. */
export class Flags {
  readonly version = Buffer.alloc(VERSION_SIZE)
  /** When the last flag ran out. If the shard's clock steps back past this, it is raised again. */
  lastLoweredAt = -Infinity
  /** By flag: the time on the shard's clock until which it is raised. */
  private readonly raisedUntil = new Map<number, number>()

  get isEmpty(): boolean {
    return this.raisedUntil.size === 0
  }

  isRaised(flag: number): boolean {
    return this.raisedUntil.has(flag)
  }

  /** Reads the record that redis/lua/listings.lua writes. */
  learn(record: Buffer): void {
    this.version.fill(0).set(record.subarray(0, VERSION_SIZE))
    this.raisedUntil.clear()
    this.lastLoweredAt = -Infinity
    for (let at = VERSION_SIZE; at + ENTRY_SIZE <= record.length; at += ENTRY_SIZE) {
      this.raisedUntil.set(record.readUInt8(at), record.readUIntBE(at + 1, 6))
    }
  }

  /** Lowers the flags that have run out. Raising one again changes the version, so none is missed. */
  expire(now: number): void {
    if (this.isEmpty) return
    for (const [flag, until] of this.raisedUntil) {
      if (until > now) continue
      this.raisedUntil.delete(flag)
      this.lastLoweredAt = Math.max(this.lastLoweredAt, until)
    }
  }
}
