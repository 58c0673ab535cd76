import { memoryStore } from '@rl/core'
import { inspect } from '@rl/core/admin'
import { algorithms, createRig, take } from '@rl/testing/conformance'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { useRedis } from '../use-redis.js'
import { firstWait, usedInBucket, usedInFixedWindow, usedInLog } from './models.js'
import { amount, build, check, cost, many, shapeOf, share, stepForward } from './scenario.js'

const models = {
  fixedWindow: usedInFixedWindow,
  slidingLog: usedInLog,
  tokenBucket: usedInBucket,
  leakyBucket: usedInBucket,
}

const creditsInFull = ['fixedWindow', 'slidingLog']

const calls = many(fc.record({ step: stepForward, cost }), 30)

const moves = many(
  fc.record({
    step: stepForward,
    kind: fc.constantFrom(...Array(10).fill('consume'), ...Array(7).fill('settle'), 'ban', 'reset'),
    cost,
    age: fc.nat(3),
    actual: fc.oneof({ arbitrary: fc.constant({ twelfths: 0, plus: 0 }), weight: 3 }, share(15)),
  }),
  40,
)

const redis = useRedis()

describe.each([
  ['memory', (now) => memoryStore({ now }), 200],
  ['Redis', redis.open, 20],
])('on %s', (_, open, runs) => {
  /** A fresh limiter, and a walk through steps that moves the clock before each. */
  function start(shape, options = {}) {
    const { limiter, at } = createRig(open)
    const policy = build(shape)
    const clock = {
      now: 0,
      pass(ms) {
        clock.now += ms
        at(clock.now)
      },
    }
    function* walk(steps) {
      for (const step of steps) {
        clock.pass(amount(step.step, policy.windowMs))
        yield { ...step, cost: amount(step.cost, policy.capacity) }
      }
    }
    return { api: limiter(policy, options), limiter, policy, clock, walk }
  }

  test.each(Object.entries(models))('%s equals its naive model', (name, model) =>
    check(runs, shapeOf(name), calls, async (shape, steps) => {
      const { api, policy, clock, walk } = start(shape)
      const charges = []
      const used = (wait = 0) => model(policy, charges, clock.now + wait)
      const untilEmpty = () => firstWait((wait) => used(wait) === 0)
      for (const { cost } of walk(steps)) {
        const fits = (wait) => used(wait) + cost <= policy.capacity
        const allowed = fits(0)
        const retryAfterMs = cost > policy.capacity ? null : firstWait(fits)
        const delayMs = allowed && name === 'leakyBucket' ? untilEmpty() : 0
        if (allowed && cost > 0) charges.push({ at: clock.now, cost })
        expect(await take(api, cost)).toMatchObject({
          allowed,
          retryAfterMs,
          delayMs,
          remaining: policy.capacity - used(),
          resetAfterMs: untilEmpty(),
        })
      }
    }),
  )

  test('slidingWindow never exceeds the limit, and refuses at most a slice longer than a log', () =>
    check(runs, shapeOf('slidingWindow'), calls, async (shape, steps) => {
      const { api, policy, clock, walk } = start(shape)
      const longer = { windowMs: policy.windowMs + Math.ceil(policy.windowMs / policy.buckets) }
      const charges = []
      for (const { cost } of walk(steps)) {
        const usedIn = (span) => usedInLog(span, charges, clock.now) + cost
        if ((await take(api, cost)).allowed) {
          expect(usedIn(policy)).toBeLessThanOrEqual(policy.limit)
          charges.push({ at: clock.now, cost })
        } else expect(usedIn(longer)).toBeGreaterThan(policy.limit)
      }
    }))

  test.each(algorithms)('%s gives exact retry and reset times', (name) =>
    check(runs, shapeOf(name), moves, fc.boolean(), async (shape, steps, bans) => {
      const banFor = bans ? `${Math.ceil(shape.windowMs / 2)}ms` : undefined
      const { api, policy, clock, walk } = start(shape, { banFor })
      async function expectFirstPassAfter(waitMs, cost) {
        clock.pass(waitMs - 1)
        expect(await api.peek('key', { cost })).toMatchObject({ allowed: false, retryAfterMs: 1 })
        clock.pass(1)
        expect(await api.peek('key', { cost })).toMatchObject({ allowed: true })
      }
      for (const { kind, cost, actual } of walk(steps)) {
        const decision = await take(api, cost)
        const { retryAfterMs, resetAfterMs } = decision
        if (retryAfterMs) await expectFirstPassAfter(retryAfterMs, cost)
        else if (kind === 'settle') await api.settle(decision, amount(actual, policy.capacity))
        else if (kind !== 'consume' && resetAfterMs > 0) {
          await expectFirstPassAfter(resetAfterMs, policy.capacity)
        }
      }
    }),
  )

  // The model's history is the one in which every call cost what it later settled at.
  test.each(algorithms)('%s gives no more net allowance than its policy', (name) =>
    check(runs * 2, shapeOf(name), moves, async (shape, steps) => {
      const { api, limiter, policy, clock, walk } = start(shape)
      const banning = limiter(policy, { banFor: '1ms' })
      const model = models[name] ?? usedInLog
      const unsettled = []
      let charges = []
      for (const { kind, cost, age, actual } of walk(steps)) {
        if (kind === 'consume') {
          const decision = await take(age === 3 ? banning : api, cost)
          if (!decision.allowed) continue
          const charge = { at: clock.now, cost }
          if (cost > 0) charges.push(charge)
          unsettled.unshift({ decision, charge, by: age === 3 ? banning : api })
          expect(model(policy, charges, clock.now)).toBeLessThanOrEqual(policy.capacity)
        } else if (kind === 'settle' && age < unsettled.length) {
          const [{ decision, charge, by }] = unsettled.splice(age, 1)
          const actualCost = amount(actual, policy.capacity)
          await by.settle(decision, actualCost)
          if (charge.cost === 0) continue
          if (actualCost <= charge.cost) charge.cost = actualCost
          else charges.push({ at: clock.now, cost: actualCost - charge.cost })
        } else if (kind === 'ban') await banning.ban('key', `${age + 1}ms`)
        else if (kind === 'reset') {
          await banning.reset('key')
          charges = []
        }

        const due = Math.max(0, policy.capacity - model(policy, charges, clock.now))
        // A ban hides what remains from `peek`.
        const remaining = Math.max(0, policy.capacity - (await inspect(api, 'key')).used)
        if (creditsInFull.includes(name)) expect(remaining).toBe(due)
        else expect(remaining).toBeLessThanOrEqual(due)
      }
    }),
  )
})
