// Usage: pnpm bench [suite...] [--also <another redis-server>]
// With no suite named, it runs them all and rewrites docs/benchmarks.md and its chart.
import { parseArgs } from 'node:util'
import { ensureRedisServer } from '@rl/testing'
import { startSite } from './harness/site.js'
import { scriptCalls, writePage } from './report/page.js'
import type { Section } from './report/row.js'
import { fallsShort, line } from './report/table.js'
import { bytes } from './suites/bytes.js'
import { graphql, koa } from './suites/frameworks.js'
import { growth, shapes } from './suites/shapes.js'
import type { Suite } from './suites/suite.js'
import * as throughput from './suites/throughput.js'

const { algorithms, redisCpu, hotKey, fewInFlight, delayed, groups, cluster, memory } = throughput
const suites = new Map<string, Suite>(
  Object.entries({
    ...{ algorithms, redisCpu, hotKey, fewInFlight, delayed, groups, cluster, memory },
    ...{ koa, graphql, bytes, shapes, growth },
  }),
)

const { positionals: named, values } = parseArgs({
  allowPositionals: true,
  options: { also: { type: 'string' } },
})
const chosen = (named.length > 0 ? named : [...suites.keys()]).map((name) => {
  const suite = suites.get(name)
  if (!suite) throw new Error(`No suite '${name}'. Use any of: ${[...suites.keys()].join(', ')}.`)
  return suite
})

async function run(suite: Suite): Promise<Section & { version: string }> {
  const site = await startSite(suite.site)
  const { version } = site
  const title = suite.isRepeated ? `${suite.title}, Redis ${version}` : suite.title
  const section: Section = { title, rows: [] }
  console.log(`\n${title}`)
  try {
    for await (const row of suite.rows(site)) {
      section.rows.push(row)
      console.log(line(row))
    }
  } finally {
    await site.stop()
  }
  return { ...section, version }
}

await ensureRedisServer()
const sections = []
for (const suite of chosen) sections.push(await run(suite))
if (values.also) {
  process.env.REDIS_SERVER = values.also
  for (const suite of chosen) if (suite.isRepeated) sections.push(await run(suite))
}

const short = sections.flatMap(({ rows }) => rows).filter(fallsShort)
console.log(
  `\n${scriptCalls()}\n${short.length} short of the goal, in ${Math.round(process.uptime())} s.`,
)
if (named.length === 0) writePage(sections, sections[0]?.version ?? '')
