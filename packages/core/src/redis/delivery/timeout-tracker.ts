import { Alarm } from '../../timers/alarm.js'

/*
 * When has Redis failed to answer?
 *
 * A plain timer would blame Redis for delays that are not an outage, and the degraded decisions
 * that follow would make load a way around the limit. So a call has `patienceMs`, which runs down
 * only while Redis is silent and this process is awake to notice. Two kinds of time don't count:
 *
 * - Time in which our event loop was blocked. A reply may have been lying unread, or the command
 *   may not even have been written.
 * - Time in which the shard was still answering the calls ahead of this one. It is busy, not down.
 *
 * A call also has a deadline, after which Redis will refuse to run it. It is given up only when its
 * patience is gone and its deadline has passed, so a call that was given up can't be charged later.
 *
 * All times here are on the clock of `performance.now()`.
 */

/** One trip of a call to Redis and back. */
export interface Trip {
  sentAt: number
  deadline: number
  patienceMs: number
  /** Up to when patience has been counted. */
  countedAt: number
  /** The calls of one shard share this, and are answered in order. */
  readonly shard: object
  /** No caller waits for it, so it does not hold the process open. */
  readonly isBackground: boolean
  /** Half of the patience is gone. */
  onHalfway(): void
  expire(): void
}

/** Times out all the calls of a store, with one timer. */
export class TimeoutTracker {
  /** Not a Set, whose outgrown tables keep finished calls alive until a full collection. */
  private trips: Trip[] = []
  private readonly tickMs: number
  private readonly alarm = new Alarm(() => this.tick())
  /** When the oldest call that Redis has answered since the last tick was sent. */
  private heardSentAt = Infinity

  constructor(readonly timeoutMs: number) {
    this.tickMs = Math.min(Math.ceil(timeoutMs / 20), 25)
  }

  /** Gives a trip a whole timeout from `now`, and `extraMs` more until its deadline. */
  start(trip: Trip, now: number, extraMs: number): void {
    trip.sentAt = trip.countedAt = now
    trip.patienceMs = this.timeoutMs
    trip.deadline = now + this.timeoutMs + extraMs
  }

  track(trip: Trip): void {
    this.trips.push(trip)
    if (!this.alarm.isSet) this.alarm.ringIn(this.tickMs)
    // The next tick lets go of the process. Doing so after each call would slow a lone check.
    if (!trip.isBackground) this.alarm.holdProcessOpen()
  }

  untrack(trip: Trip): void {
    const { trips } = this
    const last = trips.pop()
    if (last && last !== trip) trips[trips.indexOf(trip)] = last
  }

  /** Redis has answered a trip, if only with an error. */
  heard({ sentAt, shard }: Trip): void {
    this.heardSentAt = Math.min(this.heardSentAt, sentAt)
    for (const other of this.trips) {
      if (other.shard === shard && other.sentAt >= sentAt) other.patienceMs = this.timeoutMs
    }
  }

  stop(): void {
    this.alarm.stop()
  }

  private tick(): void {
    const now = performance.now()
    // In the order of sending, so that callers are answered in the order of their calls.
    for (const trip of this.trips.toSorted((a, b) => a.sentAt - b.sentAt)) this.count(trip, now)
    this.heardSentAt = Infinity

    if (this.trips.length > 0) this.alarm.ringIn(this.tickMs)
    if (this.trips.some((trip) => !trip.isBackground)) this.alarm.holdProcessOpen()
  }

  private count(trip: Trip, now: number): void {
    const [elapsedMs, mostMs, halfMs] = [now - trip.countedAt, 2 * this.tickMs, this.timeoutMs / 2]
    trip.countedAt = now
    // Our event loop stalled while the client was still working through older calls. That delay
    // is ours, so none of it counts. If no older call was answered, a little does, or a process
    // that is always busy would never notice a dead shard.
    if (elapsedMs > mostMs && this.heardSentAt <= trip.sentAt) return

    const wasCalm = trip.patienceMs > halfMs
    trip.patienceMs -= Math.min(Math.abs(elapsedMs), mostMs)
    if (trip.patienceMs <= 0 && now >= trip.deadline) trip.expire()
    else if (wasCalm && trip.patienceMs <= halfMs) trip.onHalfway()
  }
}
