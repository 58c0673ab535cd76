import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { concurrency, createLimiter, fixedWindow, memoryStore } from '@rl/core'
import { costTypeDefs, createGraphQLLimits, rateLimitTypeDefs } from '@rl/graphql'
import { parse, print, version } from 'graphql'
import { satisfies } from 'semver'
import { expect, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { perMinute, rig } from './rig.js'

const policy = fixedWindow({ limit: 5, window: '1m' })
const elsewhere = createLimiter({ store: memoryStore(), name: 'elsewhere', policy })
const slots = concurrency({ limit: 5 })
const running = createLimiter({ store: memoryStore(), name: 'running', policy: slots })
const leaky = perMinute(5, 'algorithm: LEAKY_BUCKET')

const failure = (code, ...parts) =>
  expect.objectContaining({
    code,
    message: expect.toSatisfy((message) => parts.every((part) => message.includes(part))),
  })

test('the run uses the version of graphql that was asked for', () => {
  expect(version).toSatisfy((used) => satisfies(used, manifest.devDependencies.graphql))
})

test.each([
  ['@rateLimit(limit: 5, window: "soon")', "'soon'"],
  ['@rateLimit(limit: 5, window: "60")', 'unit'],
  ['@rateLimit(limit: 5, window: 60)', 'unit'],
  ['@rateLimit(limit: -1, window: "1m")', 'limit: -1'],
  ['@rateLimit(limit: "5", window: "1m")', "limit: '5'"],
  ['@rateLimit(limit: 5)', 'both limit and window'],
  ['@rateLimit', 'both limit and window'],
  ['@rateLimit(limiter: "constructor")', 'Found: elsewhere'],
  ['@rateLimit(limiter: "elsewhere", limit: 5)', 'leave out limit'],
  [perMinute(5, 'algorithm: token_bucket'), 'TOKEN_BUCKET'],
  [perMinute(5, 'by: ["Caller"]'), 'caller, global'],
  [perMinute(5, 'by: ["toString"]'), 'caller, global'],
  [perMinute(5, 'by: []'), 'one or more'],
  [perMinute(5, 'by: ["global", "caller"]'), "'global' alone"],
  [perMinute(5, 'by: ["args.emial"]'), 'Found: n, text, input'],
  [perMinute(5, 'by: ["args.input.y"]'), 'Found: x'],
  [perMinute(5, 'by: ["parent."]'), 'parent.<path>'],
  [perMinute(5, 'bucket: "a b"'), "bucket: 'a b'"],
  [perMinute(5, 'count: failed'), "'FAILED'"],
  ['@rateLimit(limiter: "running", count: FAILED)', 'leave count out'],
  [perMinute(5, 'cost: -1'), 'cost: -1'],
  [perMinute(5, 'costArg: "first"'), "'first'"],
  [perMinute(5, 'costArg: "text"'), 'a number or a list'],
  [perMinute(6, 'bucket: "taken"'), 'at Query.other'],
  [perMinute(5, 'bucket: "taken", by: "global"'), 'at Query.other'],
  [`${perMinute(5)} @rateLimit(limiter: "elsewhere")`, 'different stores'],
  [`${leaky} ${leaky}`, 'one leaky bucket'],
  ['@cost(weight: -1)', 'weight: -1'],
  ['@listSize(assumedSize: -1)', 'assumedSize: -1'],
  ['@listSize(slicingArguments: ["first"])', "'first'"],
  ['@listSize(sizedFields: ["edges"])', "'edges'"],
])('%s fails, and names the field and the cause', (directives, cause) => {
  const sdl = `input In { x: Int } type Query {
    other: Int ${perMinute(5, 'bucket: "taken"')}
    a(n: Int, text: String, input: In): [Int] ${directives}
  }`
  expect(() =>
    rig(sdl, { limiters: { elsewhere, running }, cost: { limiter: elsewhere } }),
  ).toThrow(failure('INVALID_SCHEMA', 'Query.a: ', cause))
})

test.each([
  [{ fields: { 'Query.b': false } }, 'INVALID_SCHEMA', 'Query.b'],
  [{ fields: { 'query.*': false } }, 'INVALID_SCHEMA', 'query.*'],
  [{ fields: { 'Query.a': { limit: 1, windw: '1m' } } }, 'INVALID_SCHEMA', "'windw'"],
  [{ store: undefined }, 'INVALID_SCHEMA', 'store option'],
  [{ whenUnavailable: 'open' }, 'INVALID_SCHEMA', 'whenUnavailable'],
  [{ identify: undefined }, 'INVALID_OPTION', 'identify'],
  [{ skip: true }, 'INVALID_OPTION', 'skip'],
  [{ limiters: { login: policy } }, 'INVALID_OPTION', 'limiters.login'],
  [{ keys: { account: 'id' } }, 'INVALID_OPTION', 'keys.account'],
  [{ keys: { caller: () => 1 } }, 'INVALID_OPTION', 'built in'],
  [{ cost: {} }, 'INVALID_OPTION', 'cost.limiter'],
  [{ cost: { limiter: elsewhere, maxPerOperation: Number.NaN } }, 'INVALID_OPTION', 'NaN'],
  [{ cost: { limiter: elsewhere, maxPerOperation: null } }, 'INVALID_OPTION', 'maxPerOperation'],
  [{ cost: { limiter: elsewhere, defaultListSize: null } }, 'INVALID_OPTION', 'defaultListSize'],
  [{ cost: { limiter: elsewhere, policy: { limit: 1 } } }, 'INVALID_OPTION', 'cost.policy'],
  [{ cost: { limiter: running } }, 'INVALID_OPTION', 'concurrency'],
  [{ cost: { limiter: elsewhere, policy: slots } }, 'INVALID_OPTION', 'concurrency'],
  [{ cost: { limiter: elsewhere, max: 1 } }, 'UNKNOWN_OPTION', "'max'"],
  [{ feilds: {} }, 'UNKNOWN_OPTION', "'feilds'"],
])('bad options %#: %s', (options, code, cause) => {
  expect(() => rig(`type Query { a: Int ${perMinute(5)} }`, options)).toThrow(failure(code, cause))
})

test('apply takes a schema, not its text', () => {
  const { apply } = createGraphQLLimits({ identify: () => 'ann' })
  expect(() => apply('type Query { a: Int }')).toThrow(failure('INVALID_SCHEMA', 'GraphQLSchema'))
})

test.each([
  ['rate-limit', rateLimitTypeDefs],
  ['cost', costTypeDefs],
])('%s.graphql declares what the string does', (name, typeDefs) => {
  const file = createRequire(import.meta.url).resolve(`@rl/graphql/${name}.graphql`)
  expect(print(parse(readFileSync(file, 'utf8')))).toBe(print(parse(typeDefs)))
})
