import type { Entry } from '../entrants/entry.js'
import { type Entrant, type Measurement, startEntrant } from './entrant.js'
import { clear, type Site } from './site.js'

const ROUNDS = 5
const ROUND_MS = 200
const WARM_UP_MS = 250
/** Slow work warms up for longer, or its rounds would time the compiler. */
const WARM_UP_CALLS = 20_000
const MAX_WARM_UPS = 4
const TRIAL_MS = 150
/** A trial is too short to tell close entrants apart, so this many go on to the rounds. */
const FINALISTS = 3

/** An entry with its measurement from each round. */
export interface Result {
  entry: Entry
  rounds: Measurement[]
}

/**
 * Runs entries in interleaved rounds, so that a slow moment of the machine falls on all alike.
 * Each field holds one entry or its alternatives. Gives the fastest result of each field, in order.
 */
export async function race<const Fields extends Entry[][]>(
  site: Site,
  fields: Fields,
): Promise<{ [Index in keyof Fields]: Result }> {
  await clear(site)
  let places = 0
  const started = await Promise.all(
    fields.map((entries) =>
      Promise.all(entries.map((entry) => startEntrant(entry, site, places++))),
    ),
  )
  try {
    const finalists: Entrant[][] = []
    for (const entrants of started) finalists.push(await shortlist(entrants))
    const runs = finalists.flat().map((entrant) => ({ entrant, rounds: [] as Measurement[] }))

    for (const { entrant } of runs) await warmUp(entrant, false)
    for (let round = 0; round < ROUNDS; round++) {
      for (const { entrant, rounds } of runs) rounds.push(await entrant.run(ROUND_MS))
    }
    for (const { entrant } of runs) await entrant.audit()

    runs.sort((a, b) => medianMicros(a.rounds) - medianMicros(b.rounds))
    return finalists.map((entrants) => {
      const fastest = runs.find(({ entrant }) => entrants.includes(entrant))
      return { entry: fastest?.entrant.entry, rounds: fastest?.rounds }
    }) as { [Index in keyof Fields]: Result }
  } finally {
    await Promise.allSettled(started.flat().map(async (entrant) => entrant.close()))
  }
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN
}

function medianMicros(rounds: Measurement[]): number {
  return median(rounds.map(({ micros }) => micros))
}

async function shortlist(entrants: Entrant[]): Promise<Entrant[]> {
  if (entrants.length <= FINALISTS) return entrants
  const trials = []
  for (const entrant of entrants) {
    await warmUp(entrant, true)
    trials.push({ entrant, micros: (await entrant.run(TRIAL_MS)).micros })
  }
  trials.sort((a, b) => a.micros - b.micros)
  return trials.slice(0, FINALISTS).map(({ entrant }) => entrant)
}

async function warmUp(entrant: Entrant, isTrial: boolean): Promise<void> {
  await entrant.prepare(isTrial)
  let calls = 0
  for (let left = isTrial ? 1 : MAX_WARM_UPS; left > 0 && calls < WARM_UP_CALLS; left--) {
    calls += (await entrant.run(WARM_UP_MS)).count
  }
}
