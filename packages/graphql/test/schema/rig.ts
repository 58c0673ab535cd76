import { memoryStore } from '@rl/core'
import { costTypeDefs, createGraphQLLimits, rateLimitTypeDefs } from '@rl/graphql'
import { buildSchema, parse, validate } from 'graphql'
import { expect } from 'vitest'

/** A memory store whose time stands still until a test moves it. */
export function stillStore() {
  const clock = { time: 0 }
  return { clock, store: memoryStore({ now: () => clock.time }) }
}

export function schemaOf(sdl, resolvers = {}) {
  const schema = buildSchema(rateLimitTypeDefs + costTypeDefs + sdl)
  for (const [coordinate, resolve] of Object.entries(resolvers)) {
    const [type, field] = coordinate.split('.')
    schema.getType(type).getFields()[field].resolve = resolve
  }
  return schema
}

/** A limited schema. Requests come from `ann` unless `contextValue` says otherwise. */
export function rig(sdl, { root = {}, resolvers = {}, ...options } = {}) {
  const { clock, store } = stillStore()
  const limits = createGraphQLLimits({ store, identify: ({ user }) => user, ...options })
  const schema = limits.apply(typeof sdl === 'string' ? schemaOf(sdl, resolvers) : sdl)

  function argsOf(source, more = {}) {
    const document = parse(source)
    expect(validate(schema, document)).toEqual([])
    return { schema, document, rootValue: root, contextValue: { user: 'ann' }, ...more }
  }
  const run = (source, more?) => limits.execute(argsOf(source, more))

  /** Runs the queries in turn, and tells which had no errors. */
  async function passes(...sources) {
    const outcomes = []
    for (const source of sources) outcomes.push(!(await run(...[source].flat())).errors)
    return outcomes
  }
  return { limits, schema, clock, argsOf, run, passes }
}

export const as = (user) => ({ contextValue: { user } })
export const codes = ({ errors = [] }) => errors.map(({ extensions }) => extensions?.code)
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
export const aliases = (count, field) => times(count, (index) => `x${index}: ${field}`).join(' ')
export const perMinute = (limit, more = '') => `@rateLimit(limit: ${limit}, window: "1m" ${more})`

/** Fragments from F0 on, each of which spreads the next twice. */
export const doubling = (levels, on, field) =>
  times(levels, (level) => {
    const inner = level + 1 < levels ? `...F${level + 1}` : '__typename'
    return `fragment F${level} on ${on} { a: ${field} { ${inner} } b: ${field} { ${inner} } }`
  }).join(' ')
