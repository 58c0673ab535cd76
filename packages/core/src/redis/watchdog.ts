/** A call's allowance of time. Times are on the clock of `performance.now()`. */
export interface Watch {
  /** When it last joined the client's queue. */
  sentAt: number
  deadline: number
  /** How much longer Redis gets while this process is awake to hear it. */
  patienceMs: number
  /** Up to when patience has been counted. */
  countedAt: number
  readonly watcher: Watcher
}

export interface Watcher {
  /** Nobody waits for the call, so it does not hold the process open. */
  readonly isBackground?: boolean
  /** Half of the patience is gone. */
  worry?(): void
  expire?(): void
}

/**
 * Times out the calls of a store, with one timer for them all. A call expires once its deadline has
 * passed and Redis has had a whole timeout's fair chance to answer. A busy event loop gives it
 * little: a reply may lie unread, or the command wait behind others, and neither is an outage.
 */
export class Watchdog {
  /** Not a Set, whose outgrown tables keep finished calls alive until a full collection. */
  private readonly watches: Watch[] = []
  private readonly tickMs: number
  private timer: NodeJS.Timeout | undefined
  private awaited = 0
  /** When the oldest call that Redis has answered since the last tick was sent. */
  private heardSentAt = Infinity

  constructor(readonly timeoutMs: number) {
    this.tickMs = Math.min(Math.ceil(timeoutMs / 20), 25)
  }

  watch(watcher: Watcher, now: number): Watch {
    const { timeoutMs } = this
    const watch = {
      sentAt: now,
      deadline: now + timeoutMs,
      patienceMs: timeoutMs,
      countedAt: now,
      watcher,
    }
    this.watches.push(watch)
    this.timer ??= setInterval(() => this.tick(), this.tickMs).unref()
    if (!watcher.isBackground && this.awaited++ === 0) this.timer.ref()
    return watch
  }

  /** Returns false if the watch has expired or was released before. */
  release(watch: Watch): boolean {
    const index = this.watches.indexOf(watch)
    if (index < 0) return false
    this.watches.splice(index, 1)
    if (!watch.watcher.isBackground && --this.awaited === 0) this.timer?.unref()
    return true
  }

  /** Any answer, an error included, shows that the client's queue is moving. */
  heard(sentAt: number): void {
    this.heardSentAt = Math.min(this.heardSentAt, sentAt)
  }

  private tick(): void {
    if (this.watches.length === 0) {
      clearInterval(this.timer)
      this.timer = undefined
    }
    const now = performance.now()
    for (const watch of [...this.watches]) this.count(watch, now)
    this.heardSentAt = Infinity
  }

  private count(watch: Watch, now: number): void {
    const [elapsedMs, mostMs, halfMs] = [now - watch.countedAt, 2 * this.tickMs, this.timeoutMs / 2]
    watch.countedAt = now
    // Only calls that were ahead of it excuse a call, so one to a dead shard does expire.
    if (elapsedMs > mostMs && this.heardSentAt <= watch.sentAt) return

    const wasCalm = watch.patienceMs > halfMs
    watch.patienceMs -= Math.min(elapsedMs, mostMs)
    if (watch.patienceMs <= 0 && now >= watch.deadline) {
      if (this.release(watch)) watch.watcher.expire?.()
    } else if (wasCalm && watch.patienceMs <= halfMs) {
      watch.watcher.worry?.()
    }
  }
}
