import { median } from '../harness/race.js'
import { type CallLog, SLOW_MICROS } from '../harness/site.js'
import { headingOf } from '../suites/suite.js'
import { type Row, ratios, type Section, units } from './row.js'

/** Rounded down, so that a row that is short never shows its goal. */
export const times = (ratio: number) =>
  ratio === Infinity
    ? '∞'
    : `${(Math.floor(ratio * 100 + 1e-9) / 100).toFixed(ratio < 10 ? 2 : 0)}x`

/** If a round found that rl added no time, the noise is as large as the figure, so the worst round stands. */
const isWithinNoise = (row: Row) => ratios(row).includes(Infinity)
const leadOf = (row: Row) => (isWithinNoise(row) ? Math.min(...ratios(row)) : median(ratios(row)))

export const fallsShort = (row: Row) => leadOf(row) < row.floor

export function line(row: Row): string {
  const [all, show, isBound] = [ratios(row), units[row.unit], isWithinNoise(row)]
  const [low, high] = [times(Math.min(...all)), times(Math.max(...all))]
  const cells = [
    row.work,
    isBound ? `≤ ${show(Math.max(...row.ours))}` : show(median(row.ours)),
    show(median(row.theirs)),
    `**${isBound ? '≥ ' : ''}${times(leadOf(row))}**${fallsShort(row) ? ' (short)' : ''}`,
    isBound || low === high ? '' : `${low} to ${high}`,
    row.floor > 0 ? times(row.floor) : '',
    row.beside,
  ]
  return `| ${cells.join(' | ')} |`
}

/** A row as it stands on the page. */
export type PrintedRow = Record<'work' | 'ours' | 'theirs' | 'lead' | 'beside', string>

/** Reads back what `line` wrote. */
export function rowsIn(text: string): PrintedRow[] {
  const cells = /^\| (.+?) \| (.+?) \| (.+?) \| \*\*(.+?)\*\*.* \| (.+?) \|$/gm
  return [...text.matchAll(cells)].map(
    ([, work, ours, theirs, lead, beside]) => ({ work, ours, theirs, lead, beside }) as PrintedRow,
  )
}

export function scriptCalls({ count, slow, worstMeanMicros }: CallLog): string {
  return (
    `Of rl's ${count.toLocaleString('en')} script calls in these runs, ${slow} took over ` +
    `${units.time(SLOW_MICROS)} by the wall clock. In the run with the longest calls, their mean ` +
    `was ${units.time(worstMeanMicros)}.`
  )
}

export function sectionText({ suite, version, rows, calls }: Section): string {
  const table = [
    '| Work | rl | Other | Lead | Spread | Goal | The other |',
    '|---|--:|--:|--:|--:|--:|---|',
    ...rows.map(line),
  ]
  const parts = [
    `### ${headingOf(suite, version)}`,
    suite.about,
    table.join('\n'),
    suite.showsScriptCalls && scriptCalls(calls),
  ]
  return parts.filter(Boolean).join('\n\n')
}
