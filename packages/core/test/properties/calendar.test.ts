// Core's calendar arithmetic against Temporal's, which shares no code with it.
import { calendarWindow, createLimiter, memoryStore } from '@rl/core'
import { clients, startRedis } from '@rl/testing'
import { DAY, HOUR } from '@rl/testing/conformance'
import { limiterOn, openStore, owner } from '@rl/testing/support'
import * as fc from 'fast-check'
import { Temporal } from 'temporal-polyfill'
import { expect, onTestFinished, test, vi } from 'vitest'
import { check } from './scenario.js'

// These change their clocks at midnight or by 30 minutes, skip a day, or lie off the whole hour.
const oddZones = ['America/Sao_Paulo', 'America/Havana', 'Australia/Lord_Howe', 'Pacific/Apia']
const zones = [
  ...['UTC', 'Europe/Berlin', 'America/New_York', 'America/St_Johns', 'Asia/Kathmandu'],
  ...['Pacific/Chatham', 'America/Santiago', 'Asia/Beirut'],
]

const inZone = (ms, zone) => Temporal.Instant.fromEpochMilliseconds(ms).toZonedDateTimeISO(zone)

/** The start and the end of the period that holds `now`. */
function periodAround(now, { period, timeZone, anchor }) {
  // The default origin is the midnight that begins a Monday, a month and a year.
  const origin = anchor
    ? inZone(anchor.getTime(), timeZone).toPlainDateTime()
    : Temporal.PlainDateTime.from('2001-01-01')
  const local = inZone(now, timeZone).toPlainDateTime()
  if (period === 'hour') {
    const sinceMs = origin.until(local, { largestUnit: 'millisecond' }).milliseconds
    const start = now - (((sinceMs % HOUR) + HOUR) % HOUR)
    return [start, start + HOUR]
  }
  const unit = `${period}s`
  const count = origin.until(local, { largestUnit: period })[unit]
  const boundaries = [-3, -2, -1, 0, 1, 2, 3].map(
    (step) => origin.add({ [unit]: count + step }).toZonedDateTime(timeZone).epochMilliseconds,
  )
  return [boundaries.findLast((ms) => ms <= now), boundaries.find((ms) => ms > now)]
}

const instant = fc.noBias(fc.integer({ min: Date.UTC(2005, 0), max: Date.UTC(2036, 0) }))

const anchor = fc.oneof(
  fc.constant(undefined),
  instant.map((ms) => new Date(ms)),
  // The ends of months, at the hours in which clocks change.
  fc
    .tuple(fc.nat(11), fc.integer({ min: 28, max: 31 }), fc.nat(47))
    .map(([month, day, half]) => new Date(Date.UTC(2024, month, day, 0, 30 * half))),
)

test.each(['hour', 'day', 'week', 'month', 'year'])('every %s has the same boundaries', (period) =>
  check(
    120,
    fc.constantFrom(...zones, ...(period === 'hour' ? [] : oddZones)),
    anchor,
    instant,
    fc.option(fc.noBias(fc.integer({ min: -DAY, max: DAY })), { freq: 2 }),
    async (timeZone, anchor, someTime, fromClockChange) => {
      const change =
        fromClockChange !== null && inZone(someTime, timeZone).getTimeZoneTransition('next')
      const time = change ? change.epochMilliseconds + fromClockChange : someTime
      const options = { period, timeZone, anchor }
      const policy = calendarWindow({ limit: 1, ...options })
      const [start, end] = periodAround(time, options)
      for (const now of [time, start, end - 1]) {
        const limiter = createLimiter({
          store: memoryStore({ now: () => now }),
          name: 'api',
          policy,
        })
        expect(await limiter.consume('key')).toMatchObject({
          resetAfterMs: end - now,
          windowMs: end - start,
        })
      }
    },
  ),
)

test('an app clock that is days or months wrong changes nothing', async (context) => {
  const own = owner(context)
  const server = await own(startRedis())
  const now = Date.now()
  const anchor = new Date(now + 12 * HOUR)
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => void vi.useRealTimers())
  for (const [index, days] of [3, -3, 100, 0].entries()) {
    vi.setSystemTime(now + days * DAY)
    const { store } = await openStore(own, clients[0], server, { timeout: '30s' })
    const api = limiterOn(store, { policy: calendarWindow({ limit: 10, period: 'day', anchor }) })
    for (const key of ['shared', days]) {
      const { remaining, degraded, resetAfterMs } = await api.consume(key)
      expect([remaining, degraded]).toEqual([key === 'shared' ? 9 - index : 9, false])
      expect(resetAfterMs / HOUR).toBeCloseTo(12, 1)
    }
  }
})
