import { concurrency, fixedWindow, schedule, tokenBucket, waitAll } from '@rl/core'
import { take } from '@rl/testing/conformance'
import { times } from '@rl/testing/support'
import { describe, expect, test, vi } from 'vitest'
import { distantRedis, simulatedStores } from '../distant-redis.js'
import { abortAfter, abortReason, sleep, timed } from '../simulated-time.js'
import { useRedis } from '../use-redis.js'

const redis = useRedis()

/** Each user has a limit and so a queue of its own, and all of them share the vendor's limit. */
function gateway(world, policy) {
  const perUser = world.limiter(fixedWindow({ limit: 100, window: '1h' }), { name: 'user' })
  const vendor = world.limiter(policy, { name: 'vendor' })
  const entries = (user, cost = 1) => [
    { limiter: perUser, key: user },
    { limiter: vendor, key: 'key', cost },
  ]
  return { ...world, perUser, vendor, entries }
}

describe.each(simulatedStores(redis))('queues that share a count on %s', (_, simulate, tripMs) => {
  const about = (ms) => expect.toSatisfy((at) => at >= ms - 2 * tripMs && at <= ms + 8 * tripMs)

  test.each([
    ['slots', concurrency({ limit: 2 })],
    ['a rate', tokenBucket({ limit: 100, window: '1s', burst: 2 })],
  ])('ask for %s a few times each, however many they are', async (_, policy) => {
    const { pass, store, entries } = gateway(simulate(), policy)
    const asked = vi.spyOn(store, 'decideAll')
    const task = vi.fn(() => sleep(10))
    for (let user = 0; user < 100; user++) schedule(entries(user), task)
    await pass(1500)
    expect(task).toHaveBeenCalledTimes(100)
    expect(asked.mock.calls.length).toBeLessThan(600)
  })

  test('are served in order of arrival, so that one busy user starves no other', async () => {
    const { run, entries } = gateway(simulate(), concurrency({ limit: 1 }))
    const served = []
    const job = (user) => schedule(entries(user), () => sleep(10).then(() => served.push(user)))
    const worker = async () => {
      for (let done = 0; done < 7; done++) await job('busy')
    }
    await run(Promise.all([...times(3, worker), job('quiet')]))
    expect(served.indexOf('quiet')).toBe(3)
  })

  test('do not wait behind a costlier one', async () => {
    const { run, entries, vendor } = gateway(simulate(), tokenBucket({ limit: 100, window: '1s' }))
    await run(take(vendor, 100))
    const calls = [90, 10].map((cost) => timed(waitAll(entries(`user ${cost}`, cost))))
    expect(await run(Promise.all(calls))).toMatchObject([{ ms: about(1000) }, { ms: about(100) }])
  })

  test('leave a costly one its share of a window', async () => {
    const { run, entries, vendor } = gateway(simulate(), fixedWindow({ limit: 10, window: '1s' }))
    await run(take(vendor, 10))
    const calls = times(30, (user) => timed(waitAll(entries(user, user === 0 ? 8 : 1))))
    expect((await run(Promise.all(calls)))[0]).toMatchObject({ ms: about(1000) })
  })

  test('go on when the one ahead aborts, or is stopped by its own limit', async () => {
    const policy = fixedWindow({ limit: 5, window: '1s' })
    const { run, entries, vendor, perUser } = gateway(simulate(), policy)
    await run(take(vendor, 5))
    sleep(200).then(() => perUser.ban('bob', '5s'))
    const calls = [
      waitAll(entries('ann'), { signal: abortAfter(100) }),
      waitAll(entries('bob')),
      waitAll(entries('cy')),
    ]
    expect(await run(Promise.all(calls.map(timed)))).toMatchObject([
      { error: abortReason },
      { allowed: true, ms: about(5200) },
      { allowed: true, ms: about(1000) },
    ])
  })
})

test('500 queues that all fit again are served within a few round trips', async () => {
  const policy = fixedWindow({ limit: 500, window: '1s' })
  const { run, entries, vendor } = gateway(distantRedis(redis, 10), policy)
  await run(take(vendor, 500))
  const { ms } = await run(timed(Promise.all(times(500, (user) => waitAll(entries(user))))))
  expect(ms).toBeLessThan(1150)
})

test.each([
  ['equal costs', () => 1],
  ['mixed costs', (user) => 1 + (user % 3)],
])('two shared limits that take turns at being full cost few checks: %s', async (_, costOf) => {
  const [[, simulate]] = simulatedStores(redis)
  const { pass, store, limiter, entries } = gateway(
    simulate(),
    fixedWindow({ limit: 5, window: '50ms' }),
  )
  const users = 300
  const tokens = limiter(fixedWindow({ limit: 7 * costOf(1), window: '70ms' }), { name: 'tokens' })
  const asked = vi.spyOn(store, 'decideAll')
  const served = vi.fn()
  for (let user = 0; user < users; user++) {
    waitAll([...entries(user), { limiter: tokens, key: 'key', cost: costOf(user) }]).then(served)
  }
  await pass(users * 12)
  expect(served).toHaveBeenCalledTimes(users)
  expect(asked.mock.calls.length).toBeLessThan(users * 10)
})
