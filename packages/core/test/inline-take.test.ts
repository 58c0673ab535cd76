import { readFileSync } from 'node:fs'
import { startRedis } from '@rl/testing'
import { afterAll, expect, it } from 'vitest'
import { inlineTake } from '../scripts/inline-take.js'

const server = await startRedis()
afterAll(() => server.stop())

const BATCH = `local module, size = 0, 2
local values, results = { 1, 2, 3, 4 }, {}
local function require() error('the module was not inlined') end
  local take = require(module, { size = size, isOn = true, })
  for index = 1, #values do
    local first, second = take(values[index], index + 1)
    results[index] = (first or 'none') .. ':' .. (second or 'none')
  end
return results`

const moduleWith = (body) => `local rule = ...
local size = rule.size
local function take(value, next) -- inlined
${body}
end
return take`

it('gives the results that calls would', async () => {
  const module = moduleWith(`  if value == 1 then return end
  if value == size and rule.isOn and not rule.absent then return next * 2, math.max(value, 7) end
  if value == 3 then return unpack({ 'a', 'b' }) end
  return value - 1 -- no return here`)
  const script = inlineTake(BATCH, [module])
  expect(await server.call('EVAL', script, '0')).toEqual(['none:none', '6:7', 'a:b', '3:none'])
})

it.for([
  [
    'a return in a loop',
    '  for _ = 1, 2 do\n    if value then return 1 end\n  end',
    /nested return/,
  ],
  [
    'a return in a function',
    '  local function one() return 1 end\n  return one()',
    /nested return/,
  ],
  ["one of the loop's names", '  local spare, results = 1, 2\n  return spare', /'results'/],
])('refuses %s', ([, body, message]) => {
  expect(() => inlineTake(BATCH, [moduleWith(body)])).toThrow(message)
})

it('finds the loop of the real batch', () => {
  const batch = readFileSync(new URL('../src/redis/lua/batch.lua', import.meta.url), 'utf8')
  expect(inlineTake(batch, ['', moduleWith('  return value')])).toContain('if module == 1 then')
})
