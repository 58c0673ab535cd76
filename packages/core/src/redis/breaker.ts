import type { RateLimitError } from '../input/errors.js'
import { unavailable } from './failure.js'
import type { Watch, Watchdog } from './watchdog.js'

const PROBE_INTERVAL_MS = 200
/** Probes that hang grow far apart, but any of them may be answered at any moment. */
const MAX_ADVISED_MS = 1000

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
  private readonly unanswered = new Set<Watch>()
  private timer: NodeJS.Timeout | undefined
  private nextProbeAt = 0

  constructor(
    private readonly ping: (watch: Watch) => Promise<void>,
    private readonly watchdog: Watchdog,
    private readonly events: BreakerEvents,
  ) {}

  /** Finds out, within the timeout, whether a shard that is not known to be down answers. */
  check(): void {
    if (this.isChecking || this.failure) return
    this.isChecking = true
    const fail = (cause: unknown) => {
      this.isChecking = false
      this.trip(cause)
    }
    const expire = () => fail(`no reply within ${this.watchdog.timeoutMs} ms`)
    const watch = this.watchdog.watch({ expire }, performance.now())
    this.ping(watch).then(
      () => {
        if (!this.watchdog.release(watch)) return
        this.isChecking = false
        this.restore()
      },
      (cause) => this.watchdog.release(watch) && fail(cause),
    )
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
    return this.failure ? Math.min(Math.max(leftMs, 1), MAX_ADVISED_MS) : PROBE_INTERVAL_MS
  }

  /**
   * A probe may hang on a socket that is never closed, so the next does not wait for it. Each one
   * that hangs is kept by the client, so they slow down: a day's outage leaves about a hundred.
   */
  private async probe(): Promise<void> {
    this.probeAfter(PROBE_INTERVAL_MS * 1.1 ** this.unanswered.size)
    const watch = this.watchdog.watch({ isBackground: true }, performance.now())
    this.unanswered.add(watch)
    const answered = await this.ping(watch).then(
      () => true,
      () => false,
    )
    this.unanswered.delete(watch)
    const isInTime = this.watchdog.release(watch)
    if (!this.failure) return
    // A slow answer may be from a client's offline queue, or from a Redis too slow to use.
    if (answered && isInTime) this.restore()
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
