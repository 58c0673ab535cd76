import type { RateLimitError } from '../../input/errors.js'
import type { EndOfTurn } from '../../timers/end-of-turn.js'
import { Breaker } from '../delivery/breaker.js'
import { mentions, unavailable } from '../delivery/failure.js'
import type { Health } from '../delivery/health.js'
import { type Call, type Recipient, ScriptCaller } from '../delivery/script-caller.js'
import type { TimeoutTracker } from '../delivery/timeout-tracker.js'
import type { RedisTransport } from '../delivery/transport.js'
import type { Reply } from '../protocol/decode.js'
import type { StoredKeys } from '../protocol/keys.js'
import { checksOf, type Request } from '../protocol/request.js'
import { BacklogAlarm } from './backlog-alarm.js'
import { BatchQueue } from './batch-queue.js'
import { SendWindow } from './send-window.js'

/** What the batchers of one store share. Each request comes back through one of the last three. */
export interface BatcherHost {
  readonly transport: RedisTransport
  readonly tracker: TimeoutTracker
  readonly health: Health
  readonly storedKeys: StoredKeys
  readonly endOfTurn: EndOfTurn
  answer(requests: Request[], reply: Reply): void
  degrade(requests: Request[], error: RateLimitError, retryAfterMs: number): void
  /** After a CROSSSLOT error. Returns false if there is no other way to send these requests. */
  reroute(call: Call, carriesAllTags: boolean, takeQueued: () => Request[]): boolean
}

/** Gathers the requests of one turn of the event loop into batches for one shard. */
export class Batcher implements Recipient {
  private readonly caller: ScriptCaller
  private readonly breaker: Breaker
  private readonly window: SendWindow
  private readonly alarm: BacklogAlarm
  private readonly queue = new BatchQueue()
  /** Oldest first. */
  private readonly inFlight: Call[] = []
  /** Whether the queue began to fill with nothing in flight, so that Redis has no work. */
  private wasIdle = false
  private hasSentThisTurn = false
  private isFlushDue = false

  constructor(
    private readonly host: BatcherHost,
    /** The one tag that it carries, or undefined on a single server, where it carries all. */
    private readonly tag: number | undefined,
  ) {
    const { transport, tracker, storedKeys, health } = host
    this.caller = new ScriptCaller(transport, tracker, storedKeys, tag ?? 0)
    // Two batches let Redis work on one while we make the next. A Cluster's tags overlap anyway.
    this.window = new SendWindow(tag === undefined ? 2 : 1, tracker.timeoutMs / 10)
    this.alarm = new BacklogAlarm(health)
    this.breaker = new Breaker(this.caller, {
      onUp: () => {
        this.window.forgetRoute()
        health.up(this.breaker)
      },
      onDown: (error, failed) => {
        this.degrade(this.queue.takeAll(), error)
        health.down(this.breaker, error, failed)
      },
    })
    health.watch(this.breaker)
  }

  submit(request: Request): void {
    const failure = this.breaker.failure && this.breaker.failureForCall()
    if (failure) {
      this.degrade([request], failure)
      return
    }
    if (this.queue.length === 0) this.wasIdle = this.inFlight.length === 0
    this.queue.add(request)
    this.schedule()
    // A full batch leaves at once, so that Redis works on it while this process makes the next.
    if (!this.hasSentThisTurn && this.queue.hasFullBatch) this.sendNext()
  }

  onReply(call: Call, reply: Reply, roundTripMs: number): void {
    if (this.breaker.failure) this.breaker.restore()
    this.window.learn(roundTripMs, call.sentAt, this.queue.hasFullBatch)
    this.alarm.notice(this.queue.length, call.sentAt + roundTripMs)
    // The callers who get this reply may check again at once. If the client waits for the end of the
    // turn before it writes, and so do we, their checks would leave a whole turn late.
    if (this.host.transport.defersWrites) process.nextTick(this.sendFirstOfTurn)
    this.finish(call)
    this.host.answer(call.requests, reply)
  }

  onFailure(call: Call, cause: unknown): void {
    this.finish(call)
    const takeQueued = () => this.queue.takeAll()
    const isCrossSlot = mentions(cause, 'CROSSSLOT')
    if (isCrossSlot && this.host.reroute(call, this.tag === undefined, takeQueued)) return

    // Those that are queued would only wait their turn to fail in the same way.
    const error = unavailable(cause)
    this.degrade(call.requests.concat(takeQueued()), error)
    const rules = call.requests.flatMap(checksOf).map(({ rule }) => rule)
    // While a slot is moving, the shard itself is well.
    if (mentions(cause, 'TRYAGAIN')) this.host.health.report(error)
    else this.breaker.trip(cause, rules)
  }

  private finish(call: Call): void {
    if (this.inFlight[0] === call) this.inFlight.shift()
    else this.inFlight.splice(this.inFlight.indexOf(call), 1)
    this.schedule()
  }

  private schedule(): void {
    if (this.queue.length === 0) return
    if (this.isFlushDue) this.host.endOfTurn.keepScheduled()
    else this.host.endOfTurn.add(this.flush)
    this.isFlushDue = true
  }

  /**
   * Half the queue goes in each turn of the event loop. Batches that are written together are
   * answered together, and then Redis and this process would take turns at being idle.
   */
  private readonly flush = (): void => {
    this.isFlushDue = false
    const share = Math.ceil(this.queue.length / 2)
    this.sendFirstOfTurn()
    for (let count = 1; count < share && this.sendNext();) count++
    this.wasIdle = false
    this.hasSentThisTurn = false
    if (this.queue.length > 0 && this.canSend()) this.schedule()
  }

  private readonly sendFirstOfTurn = (): void => {
    if (this.hasSentThisTurn) return
    if (this.wasIdle && this.tag === undefined) this.queue.halve()
    this.sendNext()
  }

  private canSend(): boolean {
    const { inFlight } = this
    // The calls behind one that is sent again will come back too. A new one must not overtake them.
    for (const call of inFlight) if (call.resends > 0) return false
    const oldestSentAt = inFlight.length > 0 ? (inFlight[0] as Call).sentAt : 0
    return this.window.allows(this.queue.hasFullBatch, inFlight.length, oldestSentAt)
  }

  private sendNext(): boolean {
    const requests = this.canSend() && this.queue.takeBatch()
    if (!requests) return false
    this.hasSentThisTurn = true
    this.inFlight.push(this.caller.call(requests, this, false, performance.now()))
    return true
  }

  private degrade(requests: Request[], error: RateLimitError): void {
    this.host.degrade(requests, error, this.breaker.untilNextProbeMs())
  }
}
