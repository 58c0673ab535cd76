// Joins batch.lua and the modules in algorithms/ into dist/redis/script.js.
//
// Redis has no `require`, and runs a script's whole body on every call. The one written here holds
// each module in a branch of its own, so a call runs only the modules that it asks for.
import { hash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'

const inPackage = (path) => new URL(`../${path}`, import.meta.url)
const code = (path) =>
  readFileSync(inPackage(`src/${path}`), 'utf8')
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('--'))
    .join('\n')

const branches = readdirSync(inPackage('src/algorithms'))
  .filter((file) => file.endsWith('.lua'))
  .sort()
  .map((file) => `if name == '${file.slice(0, -4)}' then\n${code(`algorithms/${file}`)}\nend`)

const source = ['local function require(name)', ...branches, 'end', code('redis/batch.lua')].join(
  '\n',
)

writeFileSync(
  inPackage('dist/redis/script.js'),
  `export const source = ${JSON.stringify(source)}\nexport const sha = '${hash('sha1', source)}'\n`,
)
