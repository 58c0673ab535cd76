export interface Watched {
  /** On the clock of `performance.now()`. */
  deadline: number
  /** How much longer Redis gets while this process is awake to hear it. */
  patienceMs: number
  /** Up to when patience has been counted. */
  countedAt: number
  /** Called once, when half of the patience is gone. */
  worry?(): void
  expire(): void
}

/**
 * Times out the calls of a store, with one timer for them all. A call expires once its deadline has
 * passed and the event loop has been turning for a whole timeout: while the loop is blocked, a
 * reply may lie unread or the command unsent, and neither is an outage.
 */
export class Watchdog {
  private readonly calls = new Set<Watched>()
  private readonly tickMs: number
  private timer: NodeJS.Timeout | undefined

  constructor(readonly timeoutMs: number) {
    this.tickMs = Math.min(Math.ceil(timeoutMs / 10), 25)
  }

  watch(call: Watched): void {
    this.calls.add(call)
    this.timer ??= setInterval(() => this.tick(), this.tickMs)
    this.timer.ref()
  }

  /** Returns false if the call had been released already. */
  release(call: Watched): boolean {
    const wasWatched = this.calls.delete(call)
    if (this.calls.size === 0) this.timer?.unref()
    return wasWatched
  }

  private tick(): void {
    if (this.calls.size === 0) {
      clearInterval(this.timer)
      this.timer = undefined
    }
    const now = performance.now()
    for (const call of this.calls) {
      const wasCalm = call.patienceMs > this.timeoutMs / 2
      call.patienceMs -= Math.min(now - call.countedAt, 4 * this.tickMs, this.timeoutMs / 4)
      call.countedAt = now
      if (call.patienceMs <= 0 && now >= call.deadline) call.expire()
      else if (wasCalm && call.patienceMs <= this.timeoutMs / 2) call.worry?.()
    }
  }
}
