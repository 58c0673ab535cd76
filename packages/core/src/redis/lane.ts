import { randomBytes } from 'node:crypto'
import type { RateLimitError } from '../input/errors.js'
import { Breaker } from './breaker.js'
import { Courier } from './courier.js'
import { mentions, unavailable } from './failure.js'
import type { Health } from './health.js'
import { writePlan } from './plan.js'
import { BatchQueue } from './queue.js'
import type { Reply } from './reply.js'
import type { Request } from './request.js'
import type { RedisTransport } from './transport.js'
import type { Watchdog } from './watchdog.js'

const MAX_IN_FLIGHT = 64
const MAX_IN_FLIGHT_PER_TAG = 4

/** What the lanes of one store share. Each request comes back through one of its last three. */
export interface LaneHost {
  readonly transport: RedisTransport
  readonly watchdog: Watchdog
  readonly health: Health
  readonly keyStarts: readonly string[]
  answer(requests: Request[], reply: Reply): void
  degrade(requests: Request[], error: RateLimitError, retryAfterMs: number): void
  /** The server wants the keys of a call in one slot. */
  reroute(requests: Request[]): void
}

/** Gathers requests into batches for one shard, and keeps a few of them in flight. */
export class Lane {
  private readonly breaker: Breaker
  private readonly courier: Courier
  /** One marker key for each batch that may be in flight. */
  private readonly freeMarkers: string[]
  private readonly maxInFlight: number
  private readonly queue = new BatchQueue()
  /** Whether the queue began to fill with nothing in flight, so that Redis has no work. */
  private wasIdle = false
  private isScheduled = false
  private hasSentThisTurn = false

  constructor(
    private readonly host: LaneHost,
    /** The one tag that it carries, or undefined for a single server's lane, which carries all. */
    private readonly tag: number | undefined,
  ) {
    const markerStart = `${host.keyStarts[tag ?? 0]}~call:${randomBytes(9).toString('base64url')}:`
    this.maxInFlight = tag === undefined ? MAX_IN_FLIGHT : MAX_IN_FLIGHT_PER_TAG
    this.freeMarkers = Array.from({ length: this.maxInFlight }, (_, index) => markerStart + index)
    this.courier = new Courier(host.transport, host.watchdog, `${markerStart}probe`)
    this.breaker = new Breaker((watch) => this.courier.ping(watch), host.watchdog, {
      onReady: () => {
        host.health.up(this.breaker)
        this.schedule()
      },
      onDown: (error) => {
        this.degrade(this.queue.takeAll(), error)
        host.health.down(this.breaker, error)
      },
    })
    host.health.watch(this.breaker)
  }

  submit(request: Request): void {
    if (this.breaker.failure) {
      this.degrade([request], this.breaker.failure)
      return
    }
    if (this.queue.length === 0) this.wasIdle = this.inFlight() === 0
    this.queue.add(request)
    this.schedule()
    // A full batch leaves at once, so that Redis works on it while this process makes the next.
    if (this.queue.hasFullBatch && !this.hasSentThisTurn) this.sendNext()
  }

  private schedule(): void {
    if (this.isScheduled || this.queue.length === 0) return
    this.isScheduled = true
    setImmediate(this.flush)
  }

  /**
   * Half the queue goes in each turn of the event loop. Batches that are written together are
   * answered together, and then Redis and this process would take turns at being idle.
   */
  private readonly flush = (): void => {
    this.isScheduled = false
    // A Cluster's lanes overlap with each other, but a single server's needs two batches for that.
    if (this.wasIdle && !this.hasSentThisTurn && this.tag === undefined) this.queue.halve()
    this.wasIdle = false
    const share = Math.ceil(this.queue.length / 2) - Number(this.hasSentThisTurn)
    for (let count = 0; count < share; count++) this.sendNext()
    this.hasSentThisTurn = false
    if (!this.breaker.isReady) this.breaker.check()
    else if (this.canSend()) this.schedule()
  }

  /** A tag's batches are small, so one that is not full goes on filling until the last is back. */
  private canSend(): boolean {
    if (!this.breaker.isReady || this.freeMarkers.length === 0) return false
    return this.tag === undefined || this.queue.hasFullBatch || this.inFlight() === 0
  }

  private inFlight(): number {
    return this.maxInFlight - this.freeMarkers.length
  }

  private sendNext(): void {
    const requests = this.canSend() && this.queue.takeBatch()
    if (!requests) return
    this.hasSentThisTurn = true

    const marker = this.freeMarkers.pop() as string
    this.courier.deliver(writePlan(requests, this.host.keyStarts, marker), {
      onReply: (reply) => {
        this.release(marker)
        this.host.answer(requests, reply)
      },
      onFailure: (cause) => {
        this.release(marker)
        this.fail(requests, cause)
      },
    })
  }

  private release(marker: string): void {
    this.freeMarkers.push(marker)
    this.schedule()
  }

  private fail(requests: Request[], cause: unknown): void {
    if (mentions(cause, 'CROSSSLOT') && this.tag === undefined) {
      this.host.reroute(requests.concat(this.queue.takeAll()))
      return
    }
    const error = unavailable(cause)
    if (mentions(cause, 'TRYAGAIN')) {
      // The shard is well, but the slot is moving: those queued would only wait their turn to fail.
      this.degrade(requests.concat(this.queue.takeAll()), error)
      this.host.health.report(error)
    } else {
      this.degrade(requests, error)
      this.breaker.trip(cause)
    }
  }

  private degrade(requests: Request[], error: RateLimitError): void {
    this.host.degrade(requests, error, this.breaker.untilNextProbeMs())
  }
}
