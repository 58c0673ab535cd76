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
local size = rule.size * 10
local function pair() return 'a', 'b' end
local function take(value, next) -- inlined
${body}
end
return take`

it.for([
  ['no results', 'if value < 3 then return end return value', 'none:none none:none 3:none 4:none'],
  ['no return', 'if value == 1 then return next end', '2:none none:none none:none none:none'],
  [
    'one line',
    'if value>next-1 then return 0 elseif value>2 then return 1 else return 2 end',
    '2:none 2:none 1:none 1:none',
  ],
  [
    "a call's results",
    'if value > 2 then return pair() end return value, pair()',
    '1:a 2:a a:b a:b',
  ],
  [
    'the rule',
    'return rule.size + size, rule.isOn and not rule.absent and value',
    '22:1 22:2 22:3 22:4',
  ],
  [
    'a changed parameter',
    'value = value * next return value, ({ next = 7 }).next',
    '2:7 6:7 12:7 20:7',
  ],
  [
    "the loop's names",
    "local results, index = 'value', 9 return results, index..value",
    'value:91 value:92 value:93 value:94',
  ],
  [
    'an inner function',
    'local function twice(next) return 2 * next end return twice(value), next',
    '2:2 4:3 6:4 8:5',
  ],
])('gives the results that calls would, with %s', async ([, body, expected]) => {
  const script = inlineTake(BATCH, [moduleWith(body)])
  expect((await server.call('EVAL', script, '0')).join(' ')).toBe(expected)
})

it('refuses a return in a loop', () => {
  const module = moduleWith('for _ = 1, 2 do if value then return 1 end end')
  expect(() => inlineTake(BATCH, [module])).toThrow('return in a loop')
})
