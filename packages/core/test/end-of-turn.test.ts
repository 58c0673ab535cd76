import { expect, onTestFinished, test, vi } from 'vitest'
import { EndOfTurn } from '../src/timers/end-of-turn.js'

test('a task that throws does not keep the others from running', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const endOfTurn = new EndOfTurn()
  const ran = []
  endOfTurn.add(() => ran.push('first'))
  endOfTurn.add(() => {
    throw new Error('broken')
  })
  endOfTurn.add(() => ran.push('last'))

  expect(() => vi.runOnlyPendingTimers()).toThrow('broken')
  vi.runOnlyPendingTimers()

  expect(ran).toEqual(['first', 'last'])
})
