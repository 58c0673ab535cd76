import { expect, test } from 'vitest'
import { readSettings } from '../src/settings.js'

test('ignores letter case, spaces and blanks', () => {
  const env = { STORE: ' Node-Redis ', WORKERS: ' 4', PORT: '', REDIS_URL: ' REDIS://cache:1/2 ' }
  expect(readSettings(env)).toEqual({
    store: 'node-redis',
    workers: 4,
    port: undefined,
    redisUrl: 'redis://cache:1/2',
  })
})

test.each([
  [{ PORT: '70000' }, 'PORT is "70000"'],
  [{ PORT: '80a' }, 'PORT is "80a"'],
  [{ WORKERS: '0' }, 'from 1 to 16'],
  [{ STORE: 'jedis' }, 'ioredis, node-redis, memory'],
])('names the cause for %o', (env, cause) => {
  expect(() => readSettings(env)).toThrow(cause)
})

test.each([
  'user:secret@cache:6379',
  'http://:secret@cache',
  'redis://:secret#1@cache',
  'redis://user:1/secret@cache',
  'redis://user:1?secret@cache',
  'redis://user:1#secret@cache',
  'redis://:secret%@cache',
])('refuses %s without repeating it', (REDIS_URL) => {
  expect(() => readSettings({ REDIS_URL })).toThrow(/^REDIS_URL is not(?!.*secret)/)
})
