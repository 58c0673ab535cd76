import type { RateLimitError } from '../../input/errors.js'
import type { Rule } from '../../store/rule.js'
import { Alarm } from '../../timers/alarm.js'
import { CheckRequest } from '../protocol/request.js'
import { isClientTimeout, unavailable } from './failure.js'
import { probeChecks } from './probe.js'
import type { Call, Recipient, ScriptCaller } from './script-caller.js'

const PROBE_INTERVAL_MS = 200
const MAX_ADVISED_MS = 1000
/** Probing stops when no call has come for this long, so that an unused store can be collected. */
const IDLE_MS = 2000

export interface BreakerEvents {
  onUp(): void
  onDown(error: RateLimitError, failed: readonly Rule[]): void
}

/**
 * Knows whether a shard answers. While it does not, callers are answered at once, and probes look
 * for its return without holding the process open.
 */
export class Breaker implements Recipient {
  /** Set while the shard is down. */
  failure: RateLimitError | undefined
  /** The rules of the call that failed. A probe passes only if their checks would. */
  private failed: readonly Rule[] = []
  /** This outage's probes that the client still holds, and those that it has timed out itself. */
  private readonly hanging = new Set<Call>()
  private timedOut = 0
  /** Set while probing goes on. */
  private readonly alarm = new Alarm(() => this.probe())
  private lastUsedAt = 0
  private isStopped = false

  constructor(
    private readonly caller: ScriptCaller,
    private readonly events: BreakerEvents,
  ) {}

  /** The failure to answer a new call with, or undefined if the call should go to Redis. */
  failureForCall(): RateLimitError | undefined {
    this.lastUsedAt = performance.now()
    if (this.alarm.isSet) return this.failure
    // Probing had stopped. A probe that still hangs shows that the shard is down. Otherwise nothing
    // is known, and the shard may have been well for hours, so the call has to find out.
    if (this.hanging.size === 0) return undefined
    this.probeAfter(PROBE_INTERVAL_MS * 1.1 ** (this.hanging.size - 1) - PROBE_INTERVAL_MS)
    return this.failure
  }

  trip(cause: unknown, failed: readonly Rule[]): void {
    if (this.failure && this.alarm.isSet) return
    const isNew = !this.failure
    this.failure = unavailable(cause)
    this.failed = failed
    this.lastUsedAt = performance.now()
    this.probeAfter(PROBE_INTERVAL_MS)
    if (isNew) this.events.onDown(this.failure, failed)
  }

  /** Finds out whether a shard that is not known to be down would fail these rules' checks too. */
  survey(failed: readonly Rule[]): void {
    if (this.failure || this.hanging.size > 0) return
    this.failed = failed
    this.probe()
  }

  restore(): void {
    this.alarm.stop()
    this.hanging.clear()
    this.timedOut = 0
    this.failed = []
    if (!this.failure) return
    this.failure = undefined
    this.events.onUp()
  }

  stop(): void {
    this.isStopped = true
    this.alarm.stop()
  }

  untilNextProbeMs(): number {
    const leftMs = Math.ceil(this.alarm.ringsAt - performance.now())
    return this.failure ? Math.min(Math.max(leftMs, 1), MAX_ADVISED_MS) : PROBE_INTERVAL_MS
  }

  onReply(): void {
    this.restore()
  }

  onFailure(call: Call, cause: unknown): void {
    if (!this.hanging.has(call)) return
    if (call.patienceMs > 0) this.hanging.delete(call)
    if (isClientTimeout(cause)) this.timedOut++
    if (!this.failure) this.trip(cause, this.failed)
  }

  /** A slow answer may be from a client's offline queue, or from a Redis too slow to use. */
  onLateEnd(call: Call, isAnswered: boolean): void {
    if (this.hanging.delete(call) && isAnswered && this.failure) this.probeAfter(0)
  }

  /**
   * A probe may hang on a socket that is never closed, so the next does not wait for it. The client
   * keeps each one that hangs, so they slow down: a day's outage leaves about a hundred. One that
   * the client timed out will never tell us of an answer, so those slow down only to a second.
   */
  private probe(): void {
    const now = performance.now()
    if (this.failure) {
      const timedOutMs = Math.min(PROBE_INTERVAL_MS * 1.1 ** this.timedOut, MAX_ADVISED_MS)
      const hangingMs = PROBE_INTERVAL_MS * 1.1 ** this.hanging.size
      if (now - this.lastUsedAt <= IDLE_MS) this.probeAfter(Math.max(timedOutMs, hangingMs))
    }
    const checks = probeChecks(this.failed, this.caller.tag)
    const requests = checks.map((check) => new CheckRequest(check, () => {}, undefined))
    this.hanging.add(this.caller.call(requests, this, true, now))
  }

  private probeAfter(delayMs: number): void {
    if (!this.isStopped) this.alarm.ringIn(delayMs)
  }
}
