import type { Entry } from '../entrants/entry.js'
import { type Entrant, type Measurement, withEntrants } from './entrant.js'
import { options } from './options.js'
import type { Site } from './site.js'

const ROUNDS = options.quick ? 3 : 5
const ROUND_MS = 200
/** How long an entrant runs at a time, in a round that is made of several turns. */
const TURN_MS = 40
const WARM_UP_MS = 250
/** Slow work warms up for longer, or its rounds would time the compiler. */
const WARM_UP_CALLS = 20_000
const MAX_WARM_UPS = 4
const TRIAL_MS = 150
/** A field with more entries than this is cut to this many by a trial. */
const MAX_FIELD = 3

/** What decides who is best: the time per call, or Redis's CPU per call. */
export type Figure = 'micros' | 'redisMicros'

/** An entry with its measurement from each round. */
export interface Result {
  entry: Entry
  rounds: Measurement[]
}

/**
 * Runs entries in interleaved rounds, so that a slow moment of the machine falls on all alike.
 * Each field holds one entry or its alternatives. Gives the best result of each field, in order.
 * With more than one turn, a round is the mean of that many short runs, which are interleaved too.
 */
export function race<const Fields extends Entry[][]>(
  site: Site,
  fields: Fields,
  by: Figure = 'micros',
  turns = 1,
): Promise<{ [Index in keyof Fields]: Result }> {
  return withEntrants(site, fields.flat(), async (started) => {
    const finalists: Entrant[][] = []
    for (const field of fields) {
      const entrants = started.filter(({ entry }) => field.includes(entry))
      const ranked = entrants.length > MAX_FIELD ? await rank(entrants, by) : entrants
      finalists.push(ranked.slice(0, MAX_FIELD))
    }
    const runs = finalists.flat().map((entrant) => ({ entrant, rounds: [] as Measurement[] }))

    for (const { entrant } of runs) await warmUp(entrant, false)
    for (let round = 0; round < ROUNDS; round++) {
      for (let turn = 0; turn < turns; turn++) {
        for (const { entrant, rounds } of runs) {
          const latest = await entrant.run(turns > 1 ? TURN_MS : ROUND_MS)
          rounds[round] = withTurn(rounds[round], turn, latest)
        }
      }
    }
    for (const { entrant } of runs) await entrant.audit()

    const cost = (rounds: Measurement[]) => median(rounds.map((round) => round[by]))
    runs.sort((a, b) => cost(a.rounds) - cost(b.rounds))
    return finalists.map((entrants) => {
      const best = runs.find(({ entrant }) => entrants.includes(entrant))
      return { entry: best?.entrant.entry, rounds: best?.rounds }
    }) as { [Index in keyof Fields]: Result }
  })
}

/** Adds a turn to the mean of the `earlier` ones. */
function withTurn(mean: Measurement | undefined, earlier: number, turn: Measurement): Measurement {
  if (!mean) return turn
  const next = { ...mean, count: mean.count + turn.count }
  for (const name of ['micros', 'redisMicros', 'scriptCalls', 'p50', 'p99'] as const) {
    next[name] = ((mean[name] ?? NaN) * earlier + (turn[name] ?? NaN)) / (earlier + 1)
  }
  return next
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN
}

/** Gives each entrant one short trial, and sorts them with the best first. */
export async function rank(entrants: Entrant[], by: Figure): Promise<Entrant[]> {
  const trials = []
  for (const entrant of entrants) {
    await warmUp(entrant, true)
    trials.push({ entrant, cost: (await entrant.run(TRIAL_MS))[by] })
  }
  return trials.sort((a, b) => a.cost - b.cost).map(({ entrant }) => entrant)
}

async function warmUp(entrant: Entrant, isTrial: boolean): Promise<void> {
  await entrant.prepare(isTrial)
  let calls = 0
  for (let left = isTrial ? 1 : MAX_WARM_UPS; left > 0 && calls < WARM_UP_CALLS; left--) {
    calls += (await entrant.run(WARM_UP_MS)).count
  }
}
