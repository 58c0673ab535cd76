import type { Entry } from '../entrants/entry.js'
import { isWanted } from '../harness/options.js'
import { type Figure, type Result, race } from '../harness/race.js'
import type { Site } from '../harness/site.js'
import { compare, type Row } from '../report/row.js'

/** One row to be measured: its name, rl's entry, and its goal. */
export interface Case {
  label: string
  field: Entry[]
  floor: number
}

/** The machine's speed changes within a second, so short turns give steadier ratios than long ones. */
const SHORT_TURNS = 5

/** A short turn would be mostly start and end for work that has timers or thousands of callers. */
function canTakeShortTurns(entry: Entry): boolean {
  if (entry.kind !== 'limiter') return false
  const { inFlight, feature, leastRunMs } = entry.work
  return inFlight <= 256 && !feature && !leastRunMs
}

const rate = ({ label, floor }: Case, ours: Result, theirs: Result) => [
  compare(label, ours, theirs, floor),
]

/** Races the cases that the command line wants beside one other field, and gives their rows. */
export async function* beside(
  site: Site,
  other: () => Entry[] | Promise<Entry[]>,
  cases: Case[],
  rowsOf: (measured: Case, ours: Result, theirs: Result) => Row[] = rate,
  by: Figure = 'micros',
): AsyncIterable<Row> {
  const wanted = cases.filter(({ label }) => isWanted(label))
  if (wanted.length === 0) return
  const fields = wanted.map(({ field }) => field)
  const turns = fields.flat().every(canTakeShortTurns) ? SHORT_TURNS : 1
  const [theirs, ...results] = await race(site, [await other(), ...fields], by, turns)
  for (const [index, each] of wanted.entries())
    yield* rowsOf(each, results[index] as Result, theirs)
}
