import {
  createLimiter,
  fixedWindow,
  leakyBucket,
  memoryStore,
  slidingLog,
  slidingWindow,
  tokenBucket,
} from '@rl/core'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { LIMIT, scenarios, TOLERANCE_MS, WINDOW_MS } from '../src/page/scenarios.js'
import { timelineOf } from '../src/page/timeline.js'

const ALGORITHMS = { fixedWindow, slidingLog, slidingWindow, tokenBucket, leakyBucket }

/** How many each algorithm lets through, and its peak, when each request is late by its `lateMs`. */
async function figuresOf({ times, durationMs }, startMs, lateMs) {
  const figures = {}
  for (const [name, algorithm] of Object.entries(ALGORITHMS)) {
    let at = 0
    const store = memoryStore({ now: () => startMs + at })
    const policy = algorithm({ limit: LIMIT, window: `${WINDOW_MS}ms` })
    const limiter = createLimiter({ store, name, policy })
    const answers = []
    for (const [index, dueAt] of times.entries()) {
      at = Math.max(at, dueAt + (lateMs[index] ?? 0))
      const decision = await limiter.consume('key', { hold: false })
      answers.push({ askedAt: at, answeredAt: at, decisions: { [name]: decision } })
    }
    const { refused, peak } = timelineOf(name, answers, durationMs)
    figures[name] = { refused: refused.length, peak }
  }
  return figures
}

test.each(scenarios)('jitter within the tolerance changes no figure of $name', async (scenario) => {
  const onTime = await figuresOf(scenario, 0, [])
  const { length } = scenario.times
  const jitter = fc.array(fc.nat(TOLERANCE_MS), { minLength: length, maxLength: length })
  await fc.assert(
    fc.property(fc.nat(WINDOW_MS), jitter, async (startMs, lateMs) => {
      expect(await figuresOf(scenario, startMs, lateMs)).toEqual(onTime)
    }),
    { seed: 1, numRuns: 100, endOnFailure: true },
  )
})
