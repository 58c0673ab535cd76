import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { DecisionBarrier } from '../../src/fields/decision-barrier.js'

test('a check that rejects before the first is answered fails only its own field', async () => {
  const barrier = new DecisionBarrier()
  const { promise: first, resolve: answerFirst } = Promise.withResolvers()
  const closed = new Error('The store is closed.')
  const fields = [first, Promise.reject(closed)].map((check) => barrier.join(check, () => 'ran'))

  // A rejection that nothing handles by the end of this turn would end the process.
  await nextTurn()
  answerFirst({ allowed: true })

  expect(await Promise.allSettled(fields)).toEqual([
    { status: 'fulfilled', value: 'ran' },
    { status: 'rejected', reason: closed },
  ])
})
