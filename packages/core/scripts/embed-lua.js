// Joins the Lua files into one script, and writes it to src/redis/protocol/script.generated.ts.
//
// Redis has no `require`, and runs a script's whole body on every call. So each file but batch.lua
// becomes a branch of our own `require(name, arguments)`, and a call pays only for the files that
// it runs. A file reads its one table of named arguments from `...`.
//
// Module names and the constants of wire.lua become plain numbers in the script. They are also
// exported, so that TypeScript and Lua can't disagree about them.
import { hash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { inlineTake } from './inline-take.js'

const src = join(import.meta.dirname, '../src')
const files = readdirSync(src, { recursive: true }).filter((path) => path.endsWith('.lua'))
// The algorithms sort first, and the first branches are the quickest to reach.
const paths = new Map(files.sort().map((path) => [basename(path, '.lua'), join(src, path)]))
if (paths.size !== files.length) throw new Error('Two Lua files have the same name.')

const textOf = (name) => readFileSync(paths.get(name), 'utf8').replaceAll('\r', '')
const codeIn = (text) =>
  text
    .split('\n')
    .map((line) => line.replace(/(^|\s)--.*/, '').trim())
    .filter((line) => line !== '')
    .join('\n')

const constants = codeIn(textOf('wire')).matchAll(/^(\w+) = (-?\d+),$/gm)
const wire = Object.fromEntries([...constants].map(([, name, value]) => [name, Number(value)]))
const names = [...paths.keys()].filter((name) => name !== 'batch' && name !== 'wire')
const luaModules = Object.fromEntries(names.map((name, index) => [name, index]))

function numberOf(table, name) {
  if (name in table) return table[name]
  throw new Error(`The Lua refers to '${name}', which is not defined.`)
}

const source = [
  'local function require(number, arguments)',
  ...names.map((name, index) => {
    const body = codeIn(textOf(name)).replace(/= \.\.\.$/m, '= arguments')
    return `if number == ${index} then\n${body}\nend`
  }),
  "error('ERR unknown Lua module ' .. number)",
  'end',
  codeIn(inlineTake(textOf('batch'), names.map(textOf))),
]
  .join('\n')
  .replace(/\bstring\.char\(wire\.(\w+)\)/g, (_, name) => `'\\${numberOf(wire, name)}'`)
  .replace(/\bwire\.(\w+)/g, (_, name) => `(${numberOf(wire, name)})`)
  .replace(/\brequire\('([\w-]+)'/g, (_, name) => `require(${numberOf(luaModules, name)}`)

writeFileSync(
  join(src, 'redis/protocol/script.generated.ts'),
  `export const source: string = ${JSON.stringify(source)}
export const sha: string = '${hash('sha1', source)}'
export const wire = ${JSON.stringify(wire)} as const
export const luaModules: Record<string, number | undefined> = ${JSON.stringify(luaModules)}
`,
)
