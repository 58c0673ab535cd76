import { calendarWindow, concurrency, consumeAll } from '@rl/core'
import { algorithms, HOUR, hourly } from '@rl/testing/conformance'
import * as fc from 'fast-check'

/** Fixed, so that a failure repeats. `RL_SEED` and `RL_RUNS` (a multiplier) search further. */
export const check = (numRuns, ...parts) =>
  fc.assert(fc.property(...parts), {
    seed: Number(process.env.RL_SEED ?? 2100),
    numRuns: numRuns * Number(process.env.RL_RUNS ?? 1),
  })

const upTo = (max, min = 0) => fc.integer({ min, max })

export const many = (item, maxLength) => fc.array(item, { minLength: 1, maxLength, size: 'max' })

/** Part of a whole, give or take one: small and huge numbers alike then land on their edges. */
export const share = (maxTwelfths, minTwelfths = 0) =>
  fc.record({ twelfths: upTo(maxTwelfths, minTwelfths), plus: upTo(1, -1) })

export const amount = ({ twelfths, plus }, whole) =>
  Math.max(0, Math.floor((whole / 12) * twelfths) + plus)

export const cost = fc.oneof({ arbitrary: share(4), weight: 3 }, share(13))

export const stepForward = fc.oneof(
  { arbitrary: fc.constant({ twelfths: 0, plus: 0 }), weight: 2 },
  { arbitrary: share(3), weight: 4 },
  share(13),
)

const limit = fc.oneof(
  { arbitrary: upTo(24, 1), weight: 3 },
  upTo(10 ** 14, 1),
  fc.constantFrom(999_999_937, 10 ** 14 - 1, 10 ** 14),
)

const windowMs = fc.oneof(
  { arbitrary: upTo(120, 1), weight: 2 },
  upTo(2_592_000_000, 1),
  fc.constantFrom(1000, 2_592_000_000),
)

const withWindow = Object.fromEntries(algorithms)

/** Plain data that `build` makes into a policy, so that a counterexample can be read. */
export const shapeOf = (...names) =>
  fc
    .record({
      algorithm: fc.constantFrom(...names),
      limit,
      windowMs,
      buckets: upTo(12, 1),
      size: fc.oneof(fc.constant({ twelfths: 12, plus: 0 }), share(36, 1)),
    })
    .map((shape) => (shape.algorithm in withWindow ? shape : { ...shape, windowMs: HOUR }))

export function build({ algorithm, limit, windowMs, buckets, size }) {
  if (algorithm === 'calendarWindow') {
    return calendarWindow({ limit, period: 'hour', anchor: new Date(buckets * 300_000) })
  }
  if (algorithm === 'concurrency') {
    return concurrency({ limit: Math.min(limit, 10_000), lease: '1h', maxHold: '1d' })
  }
  const capacity = Math.min(Math.max(1, amount(size, limit)), 10 ** 14)
  const extra = {
    slidingWindow: { buckets: Math.min(buckets, windowMs) },
    tokenBucket: { burst: capacity },
    leakyBucket: { capacity },
  }
  return withWindow[algorithm]({ limit, window: `${windowMs}ms`, ...extra[algorithm] })
}

const target = fc.record({
  // Mostly the same limiter, key and policy, so that operations meet.
  limiter: fc.constantFrom(0, 0, 0, 1, 1, 2),
  key: fc.constantFrom('a', 'a', 'a', 'b'),
  policy: fc.constantFrom(0, 0, 0, 0, 1, 2),
  cost,
})

const operation = fc.oneof(
  { arbitrary: fc.record({ consume: target }), weight: 10 },
  { arbitrary: fc.record({ consume: target, atLeast: share(12) }), weight: 2 },
  fc.record({ charge: target }),
  { arbitrary: fc.record({ peek: target }), weight: 2 },
  { arbitrary: fc.record({ group: many(target, 4) }), weight: 3 },
  {
    arbitrary: fc.record({ settle: upTo(5), actual: share(30), byReceipt: fc.boolean() }),
    weight: 3,
  },
  { arbitrary: fc.record({ refund: upTo(5), byReceipt: fc.boolean() }), weight: 3 },
  fc.record({ ban: target, length: share(12) }),
  fc.record({ release: upTo(5), byReceipt: fc.boolean() }),
  fc.record({ unban: target }),
  fc.record({ override: target, limit: fc.option(upTo(24)), length: share(24) }),
  fc.record({ reset: target }),
)

/** Rounds of operations; the clock moves between rounds, at times backward. */
export const scenarioOf = (name) =>
  fc.record({
    main: shapeOf(name),
    changedLimit: fc.oneof(upTo(24), limit),
    other: shapeOf(...hourly.map(([each]) => each)),
    rounds: many(
      fc.record({
        step: stepForward,
        back: fc.constantFrom(false, false, false, false, true),
        operations: many(operation, 6),
      }),
      12,
    ),
  })

/** A group can't take turns in two leaky buckets, or refill one bucket at two rates. */
function canJoin(a, b) {
  const queues = ({ limiter, policy }) => policy.algorithm === 'leakyBucket' && !limiter.shadow
  const areBuckets = [a, b].every(({ policy }) => policy.algorithm.endsWith('Bucket'))
  return !(queues(a) && queues(b)) && !(areBuckets && a.policy.limit !== b.policy.limit)
}

/** Plays a scenario, each round one by one or all at once, and gives every answer. */
export async function run({ at, limiter }, scenario, { together = false, beforeRound } = {}) {
  const { main, changedLimit, other, rounds } = scenario
  const policies = [main, { ...main, limit: changedLimit }, other].map(build)
  const banFor = [3, 2].map((part) => `${Math.ceil(main.windowMs / part)}ms`)
  const limiters = [{}, { banFor }, { banFor, shadow: true }].map((options) =>
    limiter(policies[0], options),
  )
  const decided = []

  function entry(target) {
    const policy = policies[target.policy]
    const cost = amount(target.cost, policy.capacity)
    return { limiter: limiters[target.limiter], key: target.key, policy, cost }
  }

  /** Resolves to the decisions made, each with its entry. */
  async function perform(operation) {
    const { consume, peek, charge, group } = operation
    if (group) {
      const entries = group
        .map(entry)
        .filter((each, index, all) => all.slice(0, index).every((one) => canJoin(one, each)))
      const { decisions } = await consumeAll(entries, { hold: false })
      return decisions.map((decision, index) => ({ ...entries[index], decision }))
    }
    if (!(consume || peek || charge)) return amend(operation).then(() => [])

    const { limiter, key, policy, cost } = entry(consume ?? peek ?? charge)
    const least = operation.atLeast && cost > 0 && amount(operation.atLeast, cost)
    const partial = least ? { atLeast: Math.min(least, cost) } : {}
    const mostCharged = policy.algorithm === 'concurrency' ? 10_000 : Infinity
    let decision
    if (peek) decision = await limiter.peek(key, { policy, cost })
    else if (charge) decision = await limiter.charge(key, Math.min(cost, mostCharged), { policy })
    else decision = await limiter.consume(key, { policy, cost, hold: false, ...partial })
    return [{ limiter, policy, decision }]
  }

  async function amend({ ban, unban, override, limit, length, reset, ...settlement }) {
    const duration = length && `${1 + amount(length, main.windowMs)}ms`
    if (ban) return limiters[1].ban(ban.key, duration)
    if (unban) return entry(unban).limiter.unban(unban.key)
    if (reset) return entry(reset).limiter.reset(reset.key, { policy: entry(reset).policy })
    if (override && limit === null) return limiters[0].override(override.key, null)
    if (override) return limiters[0].override(override.key, { limit }, { for: duration })

    const { settle, refund, release, actual, byReceipt } = settlement
    const past = decided
      .filter(({ decision }) => !decision.reason)
      .at(-1 - (settle ?? refund ?? release))
    if (!past) return
    const charge = byReceipt ? past.limiter.receipt(past.decision) : past.decision
    if (actual) return past.limiter.settle(charge, amount(actual, past.policy.capacity))
    return release === undefined ? past.limiter.refund(charge) : past.limiter.release(charge)
  }

  const lookAround = [0, 1, 2].flatMap((index) =>
    ['a', 'b'].map((key) => ({
      peek: {
        limiter: index,
        key,
        policy: index === 2 ? 0 : index * 2,
        cost: { twelfths: 6, plus: 0 },
      },
    })),
  )

  let time = 0
  const answers = []
  for (const { step, back, operations } of rounds) {
    time += amount(step, main.windowMs) * (back ? -1 : 1)
    at(time)
    await beforeRound?.(limiters[0], time)
    const made = []
    if (together) made.push(...(await Promise.all(operations.map(perform))))
    else for (const each of operations) made.push(await perform(each))
    decided.push(...made.flat())
    made.push(...(await Promise.all(lookAround.map(perform))))
    answers.push(made.flat().map(({ decision }) => ({ ...decision })))
  }
  return answers
}
