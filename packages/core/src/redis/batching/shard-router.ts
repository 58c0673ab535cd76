import { RateLimitError } from '../../input/errors.js'
import type { ChargeAmendment } from '../../store/amendment.js'
import type { Check } from '../../store/check.js'
import type { Decision } from '../../store/decision.js'
import { decisionFor } from '../../store/outcome.js'
import { EndOfTurn } from '../../timers/end-of-turn.js'
import type { Health } from '../delivery/health.js'
import type { Call } from '../delivery/script-caller.js'
import type { TimeoutTracker } from '../delivery/timeout-tracker.js'
import type { RedisTransport } from '../delivery/transport.js'
import { type Fallback, withoutAnswer } from '../fallback.js'
import type { Reply } from '../protocol/decode.js'
import { hasBraces, type StoredKeys, TAGS, tagOf } from '../protocol/keys.js'
import {
  type CheckRequest,
  checksOf,
  type GroupRequest,
  type Request,
  sizeOf,
} from '../protocol/request.js'
import { Batcher, type BatcherHost } from './batcher.js'
import { decideInParts, type Part } from './split-group.js'

const MAX_BACKLOG = 1_000_000
/** The advice for a refusal that no probe will end: a full backlog or a corrupt key. */
const RETRY_AFTER_MS = 1000
/** The tag of a limiter's refusals, which belong to no one key. */
export const REFUSALS_TAG = 0

/** Sends each request to the batcher of its shard, and answers its caller however that ends. */
export class ShardRouter implements BatcherHost {
  readonly endOfTurn = new EndOfTurn()
  /** One for a single server, or one for each tag on a Cluster. */
  private batchers: Batcher[]
  /** Checks that are queued or in flight. */
  private backlog = 0
  private overflow: RateLimitError | undefined
  private onDrained: (() => void) | undefined

  constructor(
    readonly transport: RedisTransport,
    readonly tracker: TimeoutTracker,
    readonly health: Health,
    readonly storedKeys: StoredKeys,
    private readonly fallback: Fallback,
  ) {
    this.batchers = transport.isCluster ? this.batcherPerTag() : [new Batcher(this, undefined)]
  }

  submit(request: Request): void {
    if (this.backlog >= MAX_BACKLOG) {
      this.turnAway(request)
      return
    }
    const batcher = this.batchers[this.batchers.length === 1 ? 0 : commonTag(request)]
    if (batcher) {
      this.backlog += sizeOf(request)
      batcher.submit(request)
    } else if (request.kind === 'group') {
      request.resolve(this.decideSplit(request.checks, this.partsByTag(request.checks)))
    }
  }

  decideAll(checks: readonly Check[]): Promise<Decision[]> {
    return new Promise((resolve) => this.submit({ kind: 'group', checks, resolve }))
  }

  /** Amends a charge where it was made. If Redis fails, the amendment is dropped. */
  amendCharge(amendment: ChargeAmendment): Promise<boolean> {
    if (amendment.receipt.origin.issuer !== this.storedKeys.issuer) {
      return Promise.resolve(this.fallback.amend(amendment))
    }
    return new Promise((resolve) =>
      this.submit({ kind: 'amend', amendment, resolve, reject: () => resolve(true) }),
    )
  }

  /** Resolves once nothing is queued or in flight. */
  async drain(): Promise<void> {
    while (this.backlog > 0) {
      await new Promise<void>((resolve) => {
        this.onDrained = resolve
      })
      // An answer may lead to another request, such as the next step of a split group.
      await new Promise((resolve) => setImmediate(resolve))
    }
  }

  answer(requests: Request[], reply: Reply): void {
    this.health.answered()
    this.fallback.learnClock(reply.origin.now)
    this.retire(requests)
    for (const request of requests) {
      if (request.kind === 'check') {
        const outcome = reply.outcome(request.check)
        resolveCheck(request, outcome ? decisionFor(outcome) : this.decideCorrupt(request.check))
      } else if (request.kind === 'group') {
        this.answerGroup(request, reply)
      } else if (request.kind === 'amend') {
        request.resolve(reply.amendmentResult())
      } else if (request.kind === 'query') {
        request.resolve(reply)
      } else {
        const outcome = reply.outcome(request.check)
        if (outcome) request.resolve(outcome)
        else request.reject(corruptKey(request.check))
      }
    }
  }

  degrade(requests: Request[], error: RateLimitError, retryAfterMs: number): void {
    this.retire(requests)
    const { fallback } = this
    for (const request of requests) {
      if (request.kind === 'check') {
        resolveCheck(request, fallback.decide(request.check, retryAfterMs))
      } else if (request.kind === 'group') {
        request.resolve(fallback.decideAll(request.checks, retryAfterMs))
      } else {
        request.reject(error)
      }
    }
  }

  /**
   * CROSSSLOT teaches us something about the server. If the call had several tags, the server is a
   * Cluster, although the client did not say so. If it had one, the server has taken a caller's
   * braces for the tag.
   */
  reroute(call: Call, carriesAllTags: boolean, takeQueued: () => Request[]): boolean {
    if (carriesAllTags) {
      if (this.batchers.length === 1) this.batchers = this.batcherPerTag()
    } else {
      const afterTag = (name: string) => name.slice(name.indexOf('}') + 1)
      if (!call.batch?.keys.map(afterTag).some(hasBraces)) return false
      this.storedKeys.escapesBraces = true
    }
    const requests = call.requests.concat(takeQueued())
    this.retire(requests)
    for (const request of requests) this.submit(request)
    return true
  }

  private retire(requests: Request[]): void {
    for (const request of requests) this.backlog -= sizeOf(request)
    if (this.backlog > 0) return
    this.overflow = undefined
    this.onDrained?.()
  }

  /** Refuses whatever `whenUnavailable` says, or load would be a way around the limit. */
  private turnAway(request: Request): void {
    if (!this.overflow) {
      const message = `${MAX_BACKLOG} checks are waiting for Redis, so new ones are refused.`
      this.overflow = new RateLimitError('BACKLOG_FULL', message)
      this.health.report(this.overflow)
    }
    if (request.kind === 'check')
      resolveCheck(request, withoutAnswer(request.check, RETRY_AFTER_MS))
    else if (request.kind !== 'group') request.reject(this.overflow)
    else request.resolve(request.checks.map((check) => withoutAnswer(check, RETRY_AFTER_MS)))
  }

  private decideCorrupt(check: Check): Decision {
    this.health.report(corruptKey(check))
    return this.fallback.decide(check, RETRY_AFTER_MS)
  }

  /** A corrupt key stops its whole group, so the sound keys go to Redis again without it. */
  private answerGroup({ checks, resolve }: GroupRequest, reply: Reply): void {
    const outcomes = checks.map((check) => reply.outcome(check))
    if (outcomes.every((outcome) => outcome !== undefined)) {
      resolve(outcomes.map(decisionFor))
      return
    }
    const corrupt = checks.filter((_, index) => !outcomes[index])
    const sound = checks.filter((_, index) => outcomes[index])
    for (const check of corrupt) this.health.report(corruptKey(check))
    const decide = async (some: readonly Check[]) => this.fallback.decideAll(some, RETRY_AFTER_MS)
    resolve(this.decideSplit(checks, [{ checks: corrupt, decide }, ...this.partsByTag(sound)]))
  }

  private decideSplit(checks: readonly Check[], parts: readonly Part[]): Promise<Decision[]> {
    const amend = (amendment: ChargeAmendment) => this.amendCharge(amendment)
    return decideInParts({ checks, parts, amend, timeoutMs: this.tracker.timeoutMs })
  }

  private partsByTag(checks: readonly Check[]): Part[] {
    const byTag = Map.groupBy(checks, ({ key }) => tagOf(key))
    return Array.from(byTag.values(), (part) => ({
      checks: part,
      decide: (some) => this.decideAll(some),
    }))
  }

  private batcherPerTag(): Batcher[] {
    return TAGS.map((_, tag) => new Batcher(this, tag))
  }
}

function resolveCheck({ check, observe, resolve }: CheckRequest, decision: Decision): void {
  observe?.(check, decision)
  resolve(decision)
}

function corruptKey({ rule }: Check): RateLimitError {
  const message = `A key of limiter '${rule.name}' holds foreign data. Reset that key or delete it.`
  return new RateLimitError('CORRUPT_KEY', message)
}

/** -1 for a group whose keys have several tags. */
function commonTag(request: Request): number {
  if (request.kind === 'check') return tagOf(request.check.key)
  if (request.kind === 'query') return request.tag
  if (request.kind === 'amend' && request.amendment.kind === 'countRefusals') return REFUSALS_TAG
  const [first = -1, ...others] = checksOf(request).map(({ key }) => tagOf(key))
  return others.every((tag) => tag === first) ? first : -1
}
