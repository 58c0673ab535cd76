import { median } from '../harness/race.js'
import { type Row, ratios, type Section, units } from './row.js'

/** Rounded down, so that a row that is short never shows its goal. */
export const times = (ratio: number) =>
  ratio === Infinity
    ? '∞'
    : `${(Math.floor(ratio * 100 + 1e-9) / 100).toFixed(ratio < 10 ? 2 : 0)}x`

export const fallsShort = (row: Row) => median(ratios(row)) < row.floor

export function line(row: Row): string {
  const [all, show] = [ratios(row), units[row.unit]]
  const [low, high] = [times(Math.min(...all)), times(Math.max(...all))]
  const cells = [
    row.work,
    show(median(row.ours)),
    show(median(row.theirs)),
    `**${times(median(all))}**${fallsShort(row) ? ' (short)' : ''}`,
    low === high ? '' : `${low} to ${high}`,
    row.floor > 0 ? times(row.floor) : '',
    row.beside,
  ]
  return `| ${cells.join(' | ')} |`
}

export function table({ title, rows }: Section): string {
  const head = [
    '| Work | rl | Other | Lead | Spread | Goal | The other |',
    '|---|--:|--:|--:|--:|--:|---|',
  ]
  return [`### ${title}`, '', ...head, ...rows.map(line)].join('\n')
}
