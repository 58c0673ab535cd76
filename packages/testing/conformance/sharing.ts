import { addressKey, fixedWindow, secretKey, slidingWindow } from '@rl/core'
import { describe, expect, test } from 'vitest'
import { algorithms, flood, left, passes, type Rig, take } from './rig.js'

/** Which checks share an allowance, and which never do. */
export function sharing(setUp: () => Rig) {
  describe.each(algorithms)('%s', (_, algorithm) => {
    const perMinute = (limit: number) => algorithm({ limit, window: '1m' })

    test('one name and window share usage, however the window is spelt', async () => {
      const { limiter } = setUp()
      await take(limiter(perMinute(10)), 4)
      expect(await left(limiter(algorithm({ limit: 10, window: '60 seconds' })))).toBe(6)
    })

    test('another name or window neither sees nor disturbs the usage', async () => {
      const { limiter } = setUp()
      const all = [
        limiter(perMinute(10)),
        limiter(perMinute(10), { name: 'API' }),
        limiter(algorithm({ limit: 10, window: '1h' })),
      ]
      for (const [index, each] of all.entries()) await take(each, index + 1)
      expect(await Promise.all(all.map((each) => left(each)))).toEqual([9, 8, 7])
    })

    test('a change of limit keeps the units used', async () => {
      const { limiter } = setUp()
      await take(limiter(perMinute(10)), 6)
      expect(await take(limiter(perMinute(5)))).toMatchObject({ reason: 'limit', remaining: 0 })
      expect(await take(limiter(perMinute(20)), 3)).toMatchObject(passes(11, { limit: 20 }))
      expect(await left(limiter(perMinute(10)))).toBe(1)
    })

    test('a per-call policy applies to consume, peek and reset', async () => {
      const api = setUp().limiter(fixedWindow({ limit: 1, window: '1s' }))
      const policy = perMinute(50)
      await take(api)
      expect(await api.consume('key', { cost: 20, policy })).toMatchObject(
        passes(30, { limit: 50, windowMs: 60_000 }),
      )
      expect(await api.peek('key', { policy })).toMatchObject(passes(30))
      await api.reset('key', { policy })
      expect(await api.peek('key', { policy })).toMatchObject(passes(50))
      expect(await left(api)).toBe(0)
    })

    test.each([
      ['of 1 MB', 'k'.repeat(2 ** 20)],
      ['that starts with a brace', '}{user}'],
    ])('a key %s is limited like any other', async (_, key) => {
      const api = setUp().limiter(perMinute(2))
      expect(await flood(api, 3, key)).toBe(2)
      expect(await left(api, `${key}!`)).toBe(2)
    })
  })

  test('another algorithm or number of buckets starts afresh', async () => {
    const { limiter } = setUp()
    const options = { limit: 10, window: '1m' }
    const all = [
      ...algorithms.map(([, algorithm]) => algorithm(options)),
      slidingWindow({ ...options, buckets: 20 }),
    ].map((policy) => limiter(policy))
    for (const [index, each] of all.entries()) await take(each, index + 1)
    expect(await Promise.all(all.map((each) => left(each)))).toEqual([9, 8, 7, 6, 5, 4])
  })

  test('keys that differ never collide', async () => {
    const api = setUp().limiter(fixedWindow({ limit: 1, window: '1m' }))
    const keys = [
      ...[addressKey('192.0.2.1'), secretKey('192.0.2.1'), '192.0.2.1'],
      ...[42, '42', -42, 42.5, 0, '0', 1e21],
      ...['a', 'A', ' a', 'a ', 'a:', ':a', 'a\0', 'a\n', '{a}', '__proto__'],
      // UTF-8 writes every lone surrogate as U+FFFD.
      ...['\ud800', '\ud801', '\ufffd', '\u00e9', 'e\u0301', '\u{1f600}'],
      ...['\ud800', '\ud801'].flatMap((text) => [secretKey(text), text.repeat(500)]),
    ]
    const round = () => Promise.all(keys.map(async (key) => (await api.consume(key)).allowed))
    expect(await round()).toEqual(keys.map(() => true))
    expect(await round()).toEqual(keys.map(() => false))
  })

  test.each([
    ['a secret', secretKey('token'), secretKey('token')],
    ['zero', 0, -0],
    [
      'an IPv4 address and its mapped form',
      addressKey('192.0.2.1'),
      addressKey('::ffff:192.0.2.1'),
    ],
    ['an address with and without its zone', addressKey('fe80::1%br-0.5'), addressKey('fe80::1')],
    ['one IPv6 subnet', addressKey('2001:db8:0:1::1'), addressKey('2001:DB8:0:2::2')],
  ])('%s is one key', async (_, first, second) => {
    const api = setUp().limiter(fixedWindow({ limit: 5, window: '1m' }))
    await api.consume(first)
    expect(await left(api, second)).toBe(4)
  })
}
