import { fixedWindow } from '@rl/core'
import { expectCode } from '@rl/testing/conformance'
import { expect, test } from 'vitest'

const windowMs = (window) => fixedWindow({ limit: 1, window }).windowMs

test.each([
  ['250ms', 250],
  ['30s', 30_000],
  ['30S', 30_000],
  [' 30 s ', 30_000],
  ['1m', 60_000],
  ['1 Minute', 60_000],
  ['15 MIN', 900_000],
  ['1.5h', 5_400_000],
  ['.5s', 500],
  // Neither is a whole number of milliseconds when multiplied out in floating point.
  ['1.1h', 3_960_000],
  ['1.005s', 1005],
  ['2 days', 172_800_000],
  ['1w', 604_800_000],
])('%o is %i ms', (window, ms) => {
  expect(windowMs(window)).toBe(ms)
})

test.each([
  ...[60, '60', ' 60 ', '1M', '1 M', ' 1M '],
  ...['', 's', 'soon', '1h30m', '1,5h', '1e3s', undefined, null],
  ...['0s', '-1s', '0.5ms', '1.5ms', '1000 years'],
])('%o is refused', (window) => expectCode(() => windowMs(window), 'INVALID_DURATION'))

test('the message says what was ambiguous', () => {
  expect(() => windowMs(60)).toThrow(/window.*60.*unit/s)
  expect(() => windowMs('1M')).toThrow(/window.*1M.*month/s)
})

test('a huge duration is refused without being repeated', () => {
  expect(() => windowMs(`${'9'.repeat(1e6)}s`)).toThrow(/^.{1,400}$/s)
})
