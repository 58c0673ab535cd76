import type { Entry } from '../entrants/entry.js'
import { type Entrant, type Measurement, startEntrant } from './entrant.js'
import { clear, type Site } from './site.js'

export const ROUNDS = 5
export const ROUND_MS = 200
const WARM_UP_MS = 250
const TRIALS = 3
const TRIAL_MS = 70

/** An entry with its measurement from each round. */
export interface Result {
  entry: Entry
  rounds: Measurement[]
}

/**
 * Runs entries in interleaved rounds, so that a slow moment of the machine falls on all alike.
 * Each field holds one entry or its alternatives, of which a trial picks the fastest.
 * Gives the results in the order of the fields.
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
    const finalists: Entrant[] = []
    for (const entrants of started) finalists.push(await fastestOf(entrants))
    for (const entrant of finalists) await warmUp(entrant, false)

    const results = finalists.map(({ entry }): Result => ({ entry, rounds: [] }))
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, entrant] of finalists.entries()) {
        results[index]?.rounds.push(await entrant.run(ROUND_MS))
      }
    }
    for (const entrant of finalists) await entrant.audit()
    return results as { [Index in keyof Fields]: Result }
  } finally {
    await Promise.allSettled(started.flat().map(async (entrant) => entrant.close()))
  }
}

async function fastestOf(entrants: Entrant[]): Promise<Entrant> {
  let [fastest, leastMicros] = [entrants[0] as Entrant, Infinity]
  if (entrants.length === 1) return fastest
  for (const entrant of entrants) await warmUp(entrant, true)
  for (let trial = 0; trial < TRIALS; trial++) {
    for (const entrant of entrants) {
      const { micros } = await entrant.run(TRIAL_MS)
      if (micros < leastMicros) [fastest, leastMicros] = [entrant, micros]
    }
  }
  return fastest
}

async function warmUp(entrant: Entrant, isTrial: boolean): Promise<void> {
  await entrant.prepare(isTrial)
  await entrant.run(WARM_UP_MS)
}
