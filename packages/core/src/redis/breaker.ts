import type { RateLimitError } from '../input/errors.js'
import { unavailable } from './failure.js'
import type { Watchdog, Watched } from './watchdog.js'

const PROBE_INTERVAL_MS = 200

export interface BreakerEvents {
  /** Calls may be sent, for the first time or again. */
  onReady(): void
  onDown(error: RateLimitError): void
}

/** Knows whether a shard answers. While it does not, probes it without holding the process open. */
export class Breaker {
  /** False until the first probe has been answered, and while the shard is down. */
  isReady = false
  /** Set while the shard is down. */
  failure: RateLimitError | undefined
  private isChecking = false
  /** The probes of this outage that hang. */
  private readonly unanswered = new Set<object>()
  private timer: NodeJS.Timeout | undefined
  private nextProbeAt = 0

  constructor(
    private readonly ping: () => Promise<void>,
    private readonly watchdog: Watchdog,
    private readonly events: BreakerEvents,
  ) {}

  /** Finds out, within the timeout, whether a shard that is not known to be down answers. */
  check(): void {
    if (this.isChecking || this.failure) return
    this.isChecking = true
    const { timeoutMs } = this.watchdog
    const now = performance.now()
    const conclude = (outcome: () => void) => {
      if (!this.watchdog.release(watched)) return
      this.isChecking = false
      outcome()
    }
    const fail = (cause: unknown) => conclude(() => this.trip(cause))
    const watched: Watched = {
      deadline: now + timeoutMs,
      patienceMs: timeoutMs,
      countedAt: now,
      expire: () => fail(`no reply within ${timeoutMs} ms`),
    }
    this.watchdog.watch(watched)
    this.ping().then(() => conclude(() => this.restore()), fail)
  }

  trip(cause: unknown): void {
    if (this.failure) return
    this.isReady = false
    this.failure = unavailable(cause)
    this.probeAfter(PROBE_INTERVAL_MS)
    this.events.onDown(this.failure)
  }

  untilNextProbeMs(): number {
    const leftMs = Math.ceil(this.nextProbeAt - performance.now())
    return this.failure ? Math.max(leftMs, 1) : PROBE_INTERVAL_MS
  }

  /**
   * A probe may hang on a socket that is never closed, so the next does not wait for it. Each one
   * that hangs is kept by the client, so they slow down: a day's outage leaves about a hundred.
   */
  private async probe(): Promise<void> {
    this.probeAfter(PROBE_INTERVAL_MS * 1.1 ** this.unanswered.size)
    const sentAt = performance.now()
    const answer = this.ping().then(
      () => true,
      () => false,
    )
    this.unanswered.add(answer)
    const answered = await answer
    this.unanswered.delete(answer)
    if (!this.failure) return
    // A slow answer may be from a client's offline queue, or from a Redis too slow to use.
    if (answered && performance.now() - sentAt <= this.watchdog.timeoutMs) this.restore()
    else this.probeAfter(answered ? 0 : PROBE_INTERVAL_MS)
  }

  private probeAfter(delayMs: number): void {
    clearTimeout(this.timer)
    this.nextProbeAt = performance.now() + delayMs
    this.timer = setTimeout(() => this.probe(), delayMs).unref()
  }

  private restore(): void {
    clearTimeout(this.timer)
    this.unanswered.clear()
    this.failure = undefined
    this.isReady = true
    this.events.onReady()
  }
}
