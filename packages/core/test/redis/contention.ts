// Concurrent groups on a few keys, and what one server guarantees of their outcome.
import { allPolicies, limiterOn, used } from '@rl/testing/support'
import * as fc from 'fast-check'
import { expect } from 'vitest'

/** Plain data, so that other processes can make the same limiters. */
export const contended = allPolicies.flatMap(({ name: algorithm }) => [
  { name: `${algorithm}-scarce`, algorithm, limit: 4, banFor: '1h' },
  { name: `${algorithm}-roomy`, algorithm, limit: 12, banFor: '1h' },
])

const entry = fc.record({
  limiter: fc.nat(contended.length - 1),
  key: fc.nat(2),
  cost: fc.constantFrom(1, 1, 2, 3),
})

const isQueue = ({ limiter }) => contended[limiter].algorithm === 'leakyBucket'
const counterOf = (one) => `${one.limiter}:${one.key}`

const group = fc
  .uniqueArray(entry, { minLength: 2, maxLength: 4, selector: counterOf })
  .filter((entries) => entries.filter(isQueue).length <= 1)

/** The groups that each of four processes makes at once. */
export const groupsOfFour = fc.array(fc.array(group, { minLength: 15, maxLength: 15 }), {
  minLength: 4,
  maxLength: 4,
})

export const contendedOn = (store) =>
  contended.map(({ algorithm, ...options }) =>
    limiterOn(store, { ...options, algorithm: allPolicies.find(({ name }) => name === algorithm) }),
  )

/** Holds what is stored against the groups that were made and the results that they got. */
export async function expectAsOnOneServer(limiters, groups, results) {
  const counters = new Map()
  for (const [index, entries] of groups.entries()) {
    expect(results[index].decisions.filter(({ degraded }) => degraded)).toEqual([])
    for (const one of entries) {
      const counter = counters.get(counterOf(one)) ?? { ...one, admitted: 0, largestRefused: 0 }
      if (results[index].allowed) counter.admitted += one.cost
      else counter.largestRefused = Math.max(counter.largestRefused, one.cost)
      counters.set(counterOf(one), counter)
    }
  }

  async function audit({ limiter: index, key, admitted, largestRefused }) {
    const { limit, name } = contended[index]
    const limiter = limiters[index]
    expect(admitted, `${name} admitted`).toBeLessThanOrEqual(limit)
    if ((await limiter.peek(key)).reason === 'banned') {
      expect(admitted + largestRefused, `${name} banned`).toBeGreaterThan(limit)
      await limiter.unban(key)
    }
    expect(await used(limiter, key), `${name} stored`).toBe(admitted)
  }
  await Promise.all([...counters.values()].map(audit))
}
