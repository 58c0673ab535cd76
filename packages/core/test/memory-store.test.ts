import { execFileSync } from 'node:child_process'
import { fixedWindow, memoryStore } from '@rl/core'
import { algorithms, buckets, createRig, left, take } from '@rl/testing/conformance'
import { describe, expect, test } from 'vitest'

const holding = (maxKeys) => createRig((now) => memoryStore({ now, maxKeys }))
const leftOf = (limiter, keys) => Promise.all(keys.map((key) => left(limiter, key)))

describe.each(algorithms)('at maxKeys, with %s', (_, algorithm) => {
  const hourly = algorithm({ limit: 1, window: '1h' })

  test('drops the least recently checked key, counting denials as checks', async () => {
    const api = holding(3).limiter(hourly)
    for (const key of ['a', 'b', 'c', 'a', 'd']) await take(api, 1, key)
    expect(await leftOf(api, ['a', 'b', 'c', 'd'])).toEqual([0, 1, 0, 0])
  })

  test('drops an expired key before an older live one', async () => {
    const { limiter, at } = holding(3)
    const api = limiter(hourly)
    await take(api, 1, 'a')
    await take(limiter(algorithm({ limit: 1, window: '1s' })), 1, 'brief')
    await take(api, 1, 'b')
    at(2000)
    await take(api, 1, 'c')
    expect(await leftOf(api, ['a', 'b', 'c'])).toEqual([0, 0, 0])
  })

  test('drops a refunded key before an older live one', async () => {
    const api = holding(2).limiter(hourly)
    await take(api, 1, 'a')
    await api.refund(await take(api, 1, 'refunded'))
    await take(api, 1, 'b')
    expect(await leftOf(api, ['a', 'b'])).toEqual([0, 0])
  })

  test('calls that charge nothing push no key out', async () => {
    const api = holding(1).limiter(hourly, { banFor: '1m' })
    await take(api)
    await api.peek('peeked')
    await take(api, 0, 'free')
    await take(api, 2, 'too costly')
    expect(await left(api)).toBe(0)
  })

  test('a key that was charged again is not dropped at its first expiry', async () => {
    const { limiter, at } = holding(3)
    const api = limiter(hourly)
    await take(api, 1, 'a')
    await take(api, 1, 'b')
    at(3_600_000)
    for (const key of ['a', 'c', 'd']) await take(api, 1, key)
    expect(await leftOf(api, ['a', 'c', 'd'])).toEqual([0, 0, 0])
  })
})

test('a banned key that keeps calling outlasts a flood of new keys', async () => {
  const api = holding(10).limiter(fixedWindow({ limit: 1, window: '1h' }), { banFor: '1d' })
  await api.ban('key', '1d')
  for (let key = 0; key < 100; key++) {
    await api.consume(key)
    expect(await take(api)).toMatchObject({ reason: 'banned' })
  }
})

test('takes a clock that starts at zero and gives fractions', async () => {
  let time = 0
  const { limiter } = createRig(() => memoryStore({ now: () => time }))
  for (const [, algorithm] of algorithms) {
    const api = limiter(algorithm({ limit: 1, window: '1s' }))
    time = 0
    expect(await take(api)).toMatchObject({ allowed: true })
    time = 250.75
    expect(await take(api)).toMatchObject({ allowed: false, retryAfterMs: 750 })
  }
})

test('holds no process open', () => {
  const program = `
    import { createLimiter, fixedWindow, memoryStore } from '@rl/core'
    const policy = fixedWindow({ limit: 1, window: '1h' })
    const api = createLimiter({ store: memoryStore(), name: 'api', policy, rememberDenials: '1h' })
    await api.consume('key')
    console.log((await api.consume('key')).reason)`
  const options = { cwd: import.meta.dirname, encoding: 'utf8', timeout: 30_000 }
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', program], options)).toBe(
    'limit\n',
  )
})

describe('with enough keys to be swept', () => {
  const crowd = (api, from) =>
    Promise.all(Array.from({ length: 1500 }, (_, key) => take(api, 1, from + key)))

  test.each(buckets)('a %s that a faster policy wrote is kept for a slower', async (_, bucket) => {
    const { limiter, at } = holding(1_000_000)
    const [fast, slow] = [6000, 10].map((limit) => limiter(bucket({ limit, window: '1m' })))
    await take(fast, 10)
    await crowd(fast, 0)
    at(6000)
    await crowd(fast, 2000)
    expect(await left(slow)).toBe(1)
  })

  test('a fixed window that was wholly refunded stays open', async () => {
    const { limiter, at } = holding(1_000_000)
    const api = limiter(fixedWindow({ limit: 10, window: '1m' }))
    await api.refund(await take(api))
    at(6000)
    await crowd(api, 0)
    expect(await take(api)).toMatchObject({ resetAfterMs: 54_000 })
  })
})
