import { type Check, countOf } from '../../store/check.js'
import type { Decision } from '../../store/decision.js'
import type { LocalState } from '../local-state.js'
import { Contenders } from './contenders.js'
import { type Wait, WaitQueue } from './wait-queue.js'

const MIN_CROWD = 16

/** One key of one limiter's name, for as long as some queue waits on it. */
interface WatchedKey {
  queueCount: number
  /** When this process last changed the key, on the counter `WaitQueues.changes`. */
  changedAt: number
  /** By policy, since a count that refuses under one limit may have room under another. */
  readonly contenders: Map<string, Contenders>
}

/** The wait queues of one store. A queue exists only while someone waits in it. */
export class WaitQueues {
  /** Counts this process's changes to keys. A refusal that was asked for before one is out of date. */
  changes = 0
  private readonly byCounts = new Map<string, WaitQueue>()
  /** By limiter's name and key, since a ban or an override spans policies. */
  private readonly watched = new Map<string, WatchedKey>()
  private tickets = 0

  constructor(private readonly local: LocalState) {}

  nextTicket(): number {
    return ++this.tickets
  }

  join(wait: Wait): Promise<Decision[]> {
    const id = idOf(wait.checks.map(countOf))
    return (this.byCounts.get(id) ?? this.open(id, wait)).join(wait)
  }

  /** This process has changed a key, so the refusals that it gave may no longer hold. */
  wake(name: string, key: string): void {
    const watched = this.watched.size > 0 ? this.watched.get(watchedId(name, key)) : undefined
    if (!watched) return
    watched.changedAt = ++this.changes
    for (const contenders of watched.contenders.values()) contenders.watcher()?.advanceSoon()
  }

  /** Of the checks that have refused a queue, those under which it contends with other queues. */
  contestedOf(refused: readonly Check[], bottleneck: Check): Check[] {
    const queuesOn = (check: Check) => this.watchedOf(check).queueCount
    // Counts that few share would split a crowd into many small ones, each with a watcher.
    const least = Math.max(MIN_CROWD, ...refused.map((check) => queuesOn(check) / MIN_CROWD))
    if (queuesOn(bottleneck) < least) return [bottleneck]
    return refused.filter((check) => queuesOn(check) >= least)
  }

  /** The queues that are refused by the same counts as these checks, under the same policies. */
  contendersFor(checks: readonly Check[]): Contenders {
    const id = idOf(
      checks.map((check) => {
        const { policy, maxCost, whenUnavailable } = check.rule
        const size = checks.length > 1 ? Math.floor(Math.log2(check.need)) : ''
        return `${policy.limit}:${maxCost}:${whenUnavailable}:${size}:${countOf(check)}`
      }),
    )
    const keys = checks.map((check) => this.watchedOf(check))
    const contenders = keys[0]?.contenders.get(id) ?? new Contenders(keys)
    for (const key of keys) key.contenders.set(id, contenders)
    return contenders
  }

  private watchedOf({ rule, key }: Check): WatchedKey {
    return this.watched.get(watchedId(rule.name, key)) as WatchedKey
  }

  private unwatch(key: string): void {
    const watched = this.watched.get(key) as WatchedKey
    if (--watched.queueCount > 0) return
    this.watched.delete(key)
    for (const [id, { keys }] of watched.contenders) {
      for (const other of keys) (other as WatchedKey).contenders.delete(id)
    }
  }

  private open(id: string, { checks }: Wait): WaitQueue {
    const keys = checks.map(({ rule, key }) => watchedId(rule.name, key))
    for (const key of keys) {
      this.watched.getOrInsertComputed(key, newWatchedKey).queueCount++
    }
    const queue: WaitQueue = new WaitQueue(this.local, () => {
      if (this.byCounts.get(id) !== queue) return
      this.byCounts.delete(id)
      for (const key of keys) this.unwatch(key)
    })
    this.byCounts.set(id, queue)
    return queue
  }
}

function newWatchedKey(): WatchedKey {
  return { queueCount: 0, changedAt: 0, contenders: new Map() }
}

function watchedId(name: string, key: string): string {
  return `${name}:${key}`
}

function idOf(parts: string[]): string {
  // No key is a lone surrogate, so this separator can't be mistaken for part of one.
  return parts.length === 1 ? (parts[0] as string) : parts.sort().join(' \ud800 ')
}
