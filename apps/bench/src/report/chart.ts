import { median } from '../harness/race.js'
import { type Row, ratios, units } from './row.js'
import { times } from './table.js'

const WIDTH = 760
const LABEL_WIDTH = 230
const BAR_WIDTH = 340
const ROW_HEIGHT = 42
const TOP = 40

const STYLE = `text { font: 13px system-ui, sans-serif; fill: #1f2328 }
.ground { fill: #fff } .ours { fill: #0969da } .theirs { fill: #afb8c1 } .note { fill: #59636e }
@media (prefers-color-scheme: dark) {
  text { fill: #e6edf3 } .ground { fill: #0d1117 } .ours { fill: #4493f8 }
  .theirs { fill: #484f58 } .note { fill: #9198a1 }
}`

/** A pair of bars for each row of rates: ours above the peer's. */
export function chart(title: string, rows: Row[]): string {
  const leastMicros = Math.min(
    ...rows.flatMap(({ ours, theirs }) => [median(ours), median(theirs)]),
  )
  const bar = (kind: string, y: number, micros: number, note: string) => {
    const width = Math.round((BAR_WIDTH * leastMicros) / micros)
    return [
      `<rect class="${kind}" x="${LABEL_WIDTH}" y="${y}" width="${width}" height="15" rx="2"/>`,
      `<text class="note" x="${LABEL_WIDTH + width + 6}" y="${y + 12}">${units.rate(micros)}, ${note}</text>`,
    ]
  }
  const bars = rows.flatMap((row, index) => {
    const y = TOP + index * ROW_HEIGHT
    return [
      `<text x="16" y="${y + 21}">${row.work.replaceAll('`', '')}</text>`,
      ...bar('ours', y, median(row.ours), times(median(ratios(row)))),
      ...bar('theirs', y + 17, median(row.theirs), row.beside.replace(/ \(.*/, '')),
    ]
  })
  const height = TOP + rows.length * ROW_HEIGHT + 8
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}">`,
    `<title>${title}</title>`,
    `<style>${STYLE}</style>`,
    `<rect class="ground" width="${WIDTH}" height="${height}"/>`,
    `<text x="16" y="24" style="font-weight: 600">${title}</text>`,
    ...bars,
    '</svg>\n',
  ].join('\n')
}
