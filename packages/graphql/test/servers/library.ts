import { createLimiter, fixedWindow } from '@rl/core'
import { vi } from 'vitest'
import { times } from '../schema/rig.js'
import { serve } from './service.js'

const sdl = `
  enum CacheControlScope { PUBLIC PRIVATE }
  directive @cacheControl(maxAge: Int, scope: CacheControlScope!) on FIELD_DEFINITION
  type Query {
    books(first: Int = 1000): [Book] @listSize(slicingArguments: ["first"])
    broken: Int!
    open: Book @cacheControl(maxAge: 60, scope: PUBLIC)
    mine: Book @cacheControl(maxAge: 60, scope: PRIVATE)
  }
  type Book { title: String next: Book }
`
export const BOOKS = '{ books { title } }'

/** A service with a budget, which `ann` uses. */
export async function serveLibrary(
  name,
  store,
  { limit = 100_000, maxPerOperation = 20_000, cost = {}, ...options } = {},
) {
  const policy = fixedWindow({ limit, window: '1h' })
  const limiter = createLimiter({ store, name: 'points', policy })
  const books = vi.fn((_, { first }) => times(3, () => ({})).slice(0, first))
  const broken = () => Promise.reject(new Error('broken'))
  const service = await serve(name, {
    sdl,
    resolvers: { Query: { books, broken } },
    identify: () => 'ann',
    cost: { limiter, maxPerOperation, ...cost },
    ...options,
  })
  const spent = async () => limit - (await limiter.peek('ann', { cost: 0 })).remaining
  return { books, limiter, spent, ...service }
}
