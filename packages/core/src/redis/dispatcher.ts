import { RateLimitError } from '../input/errors.js'
import type { Decision } from '../store/decision.js'
import type { Check } from '../store/store.js'
import { type Fallback, refuse } from './fallback.js'
import type { Health } from './health.js'
import { Lane, type LaneHost } from './lane.js'
import type { Reply } from './reply.js'
import { checkCount, type GroupRequest, type Request } from './request.js'
import { decideInParts, type Part } from './split-group.js'
import { TAGS, tagOf } from './tags.js'
import type { RedisTransport } from './transport.js'
import type { Watchdog } from './watchdog.js'

const MAX_BACKLOG = 1_000_000
/** The advice for a refusal that no probe will end: a full backlog or a corrupt key. */
const RETRY_AFTER_MS = 1000

/** Sends each request down the right lane, and answers its caller however that ends. */
export class Dispatcher implements LaneHost {
  readonly keyStarts: readonly string[]
  /** One lane for a single server; one for each tag on a cluster. */
  private lanes: Lane[]
  /** Checks that are queued or in flight. */
  private backlog = 0
  private overflow: RateLimitError | undefined

  constructor(
    readonly transport: RedisTransport,
    readonly watchdog: Watchdog,
    readonly health: Health,
    private readonly fallback: Fallback,
    prefix: string,
  ) {
    this.keyStarts = TAGS.map((tag) => `${prefix}:{${tag}}:`)
    this.lanes = transport.isCluster ? this.lanePerTag() : [new Lane(this, undefined)]
  }

  submit(request: Request): void {
    if (this.backlog >= MAX_BACKLOG) {
      this.turnAway(request)
      return
    }
    const lane = this.lanes[this.lanes.length === 1 ? 0 : commonTag(request)]
    if (lane) {
      this.backlog += checkCount(request)
      lane.submit(request)
    } else if (request.kind === 'group') {
      request.resolve(decideInParts(request.checks, this.partsByTag(request.checks)))
    }
  }

  decideAll(checks: readonly Check[]): Promise<Decision[]> {
    return new Promise((resolve) => this.submit({ kind: 'group', checks, resolve }))
  }

  answer(requests: Request[], reply: Reply): void {
    this.health.answered()
    this.retire(requests)
    for (const request of requests) {
      if (request.kind === 'check') {
        request.resolve(reply.decision(request.check) ?? this.decideCorrupt(request.check))
      } else if (request.kind === 'group') {
        this.answerGroup(
          request,
          request.checks.map((check) => reply.decision(check)),
        )
      } else {
        request.resolve(undefined)
      }
    }
  }

  degrade(requests: Request[], error: RateLimitError, retryAfterMs: number): void {
    this.retire(requests)
    for (const request of requests) {
      if (request.kind === 'check')
        request.resolve(this.fallback.decide(request.check, retryAfterMs))
      else if (request.kind !== 'group') request.resolve(error)
      else request.resolve(this.fallback.decideAll(request.checks, retryAfterMs))
    }
  }

  reroute(requests: Request[]): void {
    if (this.lanes.length === 1) this.lanes = this.lanePerTag()
    this.retire(requests)
    for (const request of requests) this.submit(request)
  }

  private retire(requests: Request[]): void {
    for (const request of requests) this.backlog -= checkCount(request)
    if (this.backlog === 0) this.overflow = undefined
  }

  /** Refuses whatever `whenUnavailable` says, or load would be a way around the limit. */
  private turnAway(request: Request): void {
    if (!this.overflow) {
      const message = `${MAX_BACKLOG} checks are waiting for Redis, so new ones are refused.`
      this.overflow = new RateLimitError('BACKLOG_FULL', message)
      this.health.report(this.overflow)
    }
    if (request.kind === 'check') request.resolve(refuse(request.check, RETRY_AFTER_MS))
    else if (request.kind !== 'group') request.resolve(this.overflow)
    else request.resolve(request.checks.map((check) => refuse(check, RETRY_AFTER_MS)))
  }

  private decideCorrupt(check: Check): Decision {
    this.reportCorrupt(check)
    return this.fallback.decide(check, RETRY_AFTER_MS)
  }

  /** A corrupt key stopped the whole group, so its sound keys go to Redis again without it. */
  private answerGroup(
    { checks, resolve }: GroupRequest,
    decisions: (Decision | undefined)[],
  ): void {
    if (decisions.every((decision) => decision !== undefined)) {
      resolve(decisions)
      return
    }
    const corrupt = checks.filter((_, index) => !decisions[index])
    const sound = checks.filter((_, index) => decisions[index])
    for (const check of corrupt) this.reportCorrupt(check)
    const decide = async (some: readonly Check[]) => this.fallback.decideAll(some, RETRY_AFTER_MS)
    resolve(decideInParts(checks, [{ checks: corrupt, decide }, ...this.partsByTag(sound)]))
  }

  private reportCorrupt({ rule }: Check): void {
    const message = `A key of limiter '${rule.name}' holds foreign data. Reset that key or delete it.`
    this.health.report(new RateLimitError('CORRUPT_KEY', message))
  }

  private partsByTag(checks: readonly Check[]): Part[] {
    const tags = new Set(checks.map(({ key }) => tagOf(key)))
    return [...tags].map((tag) => ({
      checks: checks.filter(({ key }) => tagOf(key) === tag),
      decide: (some) => this.decideAll(some),
    }))
  }

  private lanePerTag(): Lane[] {
    return TAGS.map((_, tag) => new Lane(this, tag))
  }
}

/** -1 for a group whose keys have several. */
function commonTag(request: Request): number {
  if (request.kind !== 'group') return tagOf(request.check.key)
  const [first = -1, ...others] = request.checks.map(({ key }) => tagOf(key))
  return others.every((tag) => tag === first) ? first : -1
}
