import { readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { availableParallelism, cpus, totalmem, type } from 'node:os'
import { calls, SLOW_MICROS } from '../harness/site.js'
import { chart } from './chart.js'
import { type Section, units } from './row.js'
import { table } from './table.js'

const RESULTS = '## Results\n'
const inRepository = (path: string) => new URL(`../../../../${path}`, import.meta.url)

export function scriptCalls(): string {
  return (
    `Of rl's ${calls.count.toLocaleString('en')} script calls in these runs, ${calls.slow} took ` +
    `over ${units.time(SLOW_MICROS)} by the wall clock. In the run with the longest calls, their ` +
    `mean was ${units.time(calls.worstMeanMicros)}.`
  )
}

function machine(redisVersion: string): string {
  const require = createRequire(import.meta.url)
  const names: string[] = Object.keys(require('../../package.json').dependencies)
  const versions = names
    .filter((name) => !name.startsWith('@rl/'))
    .map((name) => `${name} ${require(`../../node_modules/${name}/package.json`).version}`)
  const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`
  return `${hardware}, ${type()}. Node ${process.versions.node}, Redis ${redisVersion}, ${versions.join(', ')}.`
}

/** Rewrites the benchmark page from its Results heading on, and charts the first section. */
export function writePage(sections: Section[], redisVersion: string): void {
  const page = inRepository('docs/benchmarks.md')
  const [method] = readFileSync(page, 'utf8').split(RESULTS)
  const parts = [RESULTS.trim(), machine(redisVersion), ...sections.map(table), scriptCalls()]
  writeFileSync(page, `${method}${parts.join('\n\n')}\n`)

  const title = 'Decisions per second: 256 in flight over 10,000 keys, beside the fastest peer'
  writeFileSync(inRepository('docs/benchmarks.svg'), chart(title, sections[0]?.rows ?? []))
}
