import { leakyBucket, RateLimitError } from '@rl/core'
import { byHeader, rateLimit } from '@rl/koa'
import { expect, test } from 'vitest'
import { drivenLimiters } from './app.js'

const limiters = drivenLimiters()
const limiter = limiters.limiter(1)
const elsewhere = drivenLimiters().limiter(1, { name: 'elsewhere' })
const queue = limiters.limiter(0, { policy: leakyBucket({ limit: 1, window: '1s' }) })

test.each([
  [undefined, 'INVALID_OPTION', /options for rateLimit/],
  [limiter, 'INVALID_OPTION', /Wrap it: { limiter }/],
  [{}, 'INVALID_OPTION', /limiter: undefined.*createLimiter/],
  [{ limiter, max: 5 }, 'UNKNOWN_OPTION', /'max'/],
  [{ limiter, key: '' }, 'INVALID_KEY', /key: ''/],
  [{ limiter, cost: 0.5 }, 'INVALID_COST', /0\.5/],
  [{ limiter, policy: { limit: 1 } }, 'INVALID_OPTION', /policy.*tokenBucket/],
  [{ limiter, count: 'Failed' }, 'INVALID_OPTION', /count: 'Failed'.*'failed'/],
  [{ limiter, skip: true }, 'INVALID_OPTION', /skip: true/],
  [{ limiter, onLimited: 'no' }, 'INVALID_OPTION', /onLimited/],
  [{ limiter, headers: true }, 'INVALID_OPTION', /headers: true.*'standard'/],
  [{ limiter, ipv6Subnet: 129 }, 'INVALID_OPTION', /ipv6Subnet: 129/],
  [{ limiter, trustProxy: true }, 'INVALID_OPTION', /trustProxy: true/],
  [{ limiter, trustProxy: '2' }, 'INVALID_OPTION', /trustProxy: '2'/],
  [{ limiter, trustProxy: Infinity }, 'INVALID_OPTION', /trustProxy: Infinity/],
  [{ limiter, trustProxy: ['10.0.0.0/33'] }, 'INVALID_OPTION', /10\.0\.0\.0\/33/],
  [{ limits: [] }, 'INVALID_OPTION', /1 to 100/],
  [{ limits: Array(101).fill({ limiter }) }, 'INVALID_OPTION', /1 to 100/],
  [{ limits: [limiter] }, 'INVALID_OPTION', /limits\[0\].*Wrap it/],
  [{ limits: [{ limiter }, {}] }, 'INVALID_OPTION', /limits\[1\]\.limiter/],
  [{ limits: [{ limiter, skip() {} }] }, 'UNKNOWN_OPTION', /'skip' for limits\[0\]/],
  [{ limits: [{ limiter }], cost: 2 }, 'INVALID_OPTION', /beside limits: 'cost'/],
  [{ limits: [{ limiter }, { limiter: elsewhere }] }, 'INVALID_GROUP', /api, elsewhere.*one store/],
  [{ limits: [{ limiter: queue }, { limiter: queue }] }, 'INVALID_GROUP', /one leaky bucket/],
])('mistake %# fails at start-up', (options, code, message) => {
  expect(() => rateLimit(options)).toThrow(RateLimitError)
  expect(() => rateLimit(options)).toThrow(expect.objectContaining({ code }))
  expect(() => rateLimit(options)).toThrow(message)
})

test.each([undefined, '', 'x api key', 'x-api-key:'])('byHeader(%j) fails at start-up', (name) => {
  expect(() => byHeader(name)).toThrow(/Invalid header name/)
})
