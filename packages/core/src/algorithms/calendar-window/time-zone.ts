// Not Temporal, which some builds of Node 26 leave out, such as that of conda-forge.
import { fromAbsolute, toCalendarDateTime, toZoned } from '@internationalized/date'
import { DAY_MS } from '../../input/duration.js'
import { invalid } from '../../input/errors.js'
import { remembering } from './remembering.js'

const HOUR_MS = DAY_MS / 24

/**
 * Converts between instants and wall times. The library takes microseconds for each answer, but a
 * zone's offset is the same for months on end. So it is asked about each day once, and about
 * hours and single moments only near a change of the clocks.
 */
export class TimeZone {
  /** By day since 1970: the offset from the day before it to the day after, or NaN if it changes. */
  private readonly steadyOffsetOf = remembering((day) => {
    const offset = this.offsetAt((day - 1) * DAY_MS)
    return offset === this.offsetAt((day + 2) * DAY_MS) ? offset : NaN
  })

  /** By hour since 1970: the offset throughout it, or NaN if it changes. */
  private readonly offsetOfHour = remembering((hour) => {
    const offset = this.offsetAt(hour * HOUR_MS)
    return offset === this.offsetAt((hour + 1) * HOUR_MS - 1) ? offset : NaN
  })

  constructor(private readonly name: string) {}

  wallTimeAt(instant: number): number {
    let offset = this.steadyOffsetOf(Math.floor(instant / DAY_MS))
    if (Number.isNaN(offset)) offset = this.offsetOfHour(Math.floor(instant / HOUR_MS))
    return instant + (Number.isNaN(offset) ? this.offsetAt(instant) : offset)
  }

  /** A time that the clocks skip moves forward by the gap. One that they repeat is its first. */
  instantOf(wallTime: number): number {
    const offset = this.steadyOffsetOf(Math.floor(wallTime / DAY_MS))
    if (!Number.isNaN(offset)) return wallTime - offset
    const local = toCalendarDateTime(fromAbsolute(wallTime, 'UTC'))
    return toZoned(local, this.name, 'compatible').toDate().getTime()
  }

  private offsetAt(instant: number): number {
    return fromAbsolute(instant, this.name).offset
  }
}

/** By the name as it was given, and by its usual spelling, so that all spellings share one zone. */
const zones = new Map<string, TimeZone>()

export function timeZoneNamed(name: string): TimeZone {
  let zone = zones.get(name)
  if (!zone) {
    if (zones.size >= 2000) zones.clear()
    const usual = canonicalName(name)
    zone = zones.get(usual) ?? new TimeZone(usual)
    zones.set(usual, zone).set(name, zone)
  }
  return zone
}

function canonicalName(name: string): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name.trim() }).resolvedOptions().timeZone
  } catch {
    throw invalid('INVALID_OPTION', 'timeZone', name, "Use an IANA name, such as 'Europe/Berlin'.")
  }
}
