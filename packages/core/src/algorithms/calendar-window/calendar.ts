import { CalendarDate } from '@internationalized/date'
import { DAY_MS } from '../../input/duration.js'
import type { Calendar } from '../policy.js'
import { remembering } from './remembering.js'
import type { TimeZone } from './time-zone.js'

/** The longest that each period lasts, daylight saving aside. */
export const PERIOD_MS = {
  hour: DAY_MS / 24,
  day: DAY_MS,
  week: 7 * DAY_MS,
  month: 31 * DAY_MS,
  year: 366 * DAY_MS,
}

export type Period = keyof typeof PERIOD_MS

/** The anchor of a calendar that has none: a midnight that began a week, a month and a year. */
const USUAL_ANCHOR = Date.UTC(2001, 0, 1)
const MEAN_MONTH_MS = (365.2425 / 12) * DAY_MS

/**
 * Periods that begin at the local day and time of an anchor. They are numbered, and the start of
 * each is worked out in wall time: what a local clock shows, written as if it were UTC.
 */
export class LocalCalendar implements Calendar {
  /**
   * The latest period, as small whole numbers. V8 keeps those inside this object, where a time in
   * milliseconds would be one more cache miss for each customer's calendar.
   */
  private startDay = 0
  private startMsInDay = 0
  private lengthSeconds = 0

  constructor(
    private readonly period: Period,
    private readonly zone: TimeZone,
    private readonly anchor: number | undefined,
  ) {}

  periodAt(now: number): { start: number; end: number } {
    const start = this.startDay * DAY_MS + this.startMsInDay
    const end = start + this.lengthSeconds * 1000
    if (start <= now && now < end) return { start, end }

    const period = this.find(now)
    this.startDay = Math.floor(period.start / DAY_MS) | 0
    this.startMsInDay = (period.start - this.startDay * DAY_MS) | 0
    this.lengthSeconds = ((period.end - period.start) / 1000) | 0
    return period
  }

  private find(now: number): { start: number; end: number } {
    const { period, zone } = this
    const anchor = this.anchor === undefined ? USUAL_ANCHOR : zone.wallTimeAt(this.anchor)
    const sinceAnchor = zone.wallTimeAt(now) - anchor
    if (period === 'hour') {
      // The hour that the clocks repeat in autumn is two periods, so hours are counted in real time.
      const start = now - modulo(sinceAnchor, PERIOD_MS.hour)
      return { start, end: start + PERIOD_MS.hour }
    }

    const months = period === 'month' ? 1 : period === 'year' ? 12 : 0
    const meanMs = months > 0 ? months * MEAN_MONTH_MS : PERIOD_MS[period]
    let number = Math.floor(sinceAnchor / meanMs)
    let start = this.startOf(anchor, months, number)
    while (start > now) start = this.startOf(anchor, months, --number)
    let end = this.startOf(anchor, months, ++number)
    for (; end <= now; end = this.startOf(anchor, months, ++number)) start = end
    return { start, end }
  }

  private startOf(anchor: number, months: number, number: number): number {
    return this.zone.instantOf(
      months > 0 ? addMonths(anchor, number * months) : anchor + number * PERIOD_MS[this.period],
    )
  }
}

/**
 * The library's answers are remembered, since a million anchors fall on a few thousand days. Here
 * a date is one number: the months since year 0 times 32, plus the day of the month.
 */
const dateOfDay = remembering((day) => {
  const date = new Date(day * DAY_MS)
  return (date.getUTCFullYear() * 12 + date.getUTCMonth()) * 32 + date.getUTCDate()
})

/** The 31st falls back to a shorter month's last day. */
const dayOfDate = remembering((date) => {
  const month = new CalendarDate(Math.floor(date / (12 * 32)), ((date >> 5) % 12) + 1, 1)
  return (
    month
      .set({ day: date & 31 })
      .toDate('UTC')
      .getTime() / DAY_MS
  )
})

/** The same day of the month and time of day, that many months on. */
function addMonths(wallTime: number, months: number): number {
  const day = Math.floor(wallTime / DAY_MS)
  return wallTime + (dayOfDate(dateOfDay(day) + 32 * months) - day) * DAY_MS
}

function modulo(value: number, divisor: number): number {
  return value - Math.floor(value / divisor) * divisor
}
