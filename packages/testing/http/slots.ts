import { once } from 'node:events'
import { PassThrough } from 'node:stream'
import { text } from 'node:stream/consumers'
import { concurrency, leakyBucket } from '@rl/core'
import { until } from '@rl/testing'
import { expect, test } from 'vitest'
import { drivenLimiters, items, statuses, times } from './client.js'
import { latch, serve, turns } from './rig.js'

/** A concurrency limit's options, and a way to ask how many of its slots are taken. */
export function oneSlot({ limit = 1, ...settings } = {}, limiters = drivenLimiters()) {
  const policy = concurrency({ limit, lease: '30s' })
  const limiter = limiters.limiter(0, { name: 'streams', policy, ...settings })
  const held = async () => limit - (await limiter.peek('k')).remaining
  const freed = () => until('the slot is free', async () => (await held()) === 0, 5000)
  return { options: { limiter, key: 'k' }, held, freed }
}

export function slots(adapter) {
  /** Serves a handler that works until `finish` gives it its answer. */
  async function serveSlow(stack) {
    const { open, opened } = latch()
    const send = await serve(adapter, stack, { handler: () => opened.then((answer) => answer?.()) })
    const handled = (count = 1) => until('it is handled', () => send.seen.handled === count)
    return { send, handled, finish: open }
  }

  function endless() {
    const body = new PassThrough().on('error', () => {})
    body.write('first')
    return body
  }

  test('a slot is held while the handler works, and the headers count requests', async () => {
    const { send, handled, finish } = await serveSlow(oneSlot().options)
    const first = send()
    await handled()

    const refused = await send()
    finish()
    const { headers } = await first

    const policy = [['streams', { q: 1, qu: 'concurrent-requests' }]]
    expect(items(headers['ratelimit-policy'])).toEqual(policy)
    expect(items(headers.ratelimit)).toEqual([['streams', { a: 0, r: 0 }]])
    expect(refused).toMatchObject({ status: 429, headers: { 'retry-after': '1' } })
    expect(items(refused.headers.ratelimit)).toEqual([['streams', { a: 0, w: 1, r: 0, t: 1 }]])
    expect(JSON.parse(refused.body).detail).toMatch(/^Too many requests are in progress/)
    expect((await send()).status).toBe(200)
  })

  test.each([
    ['an answer', 'GET', () => {}],
    ['a failure', 'GET', () => ({ status: 400 })],
    ['a throw', 'GET', () => Promise.reject(new Error('broken'))],
    ['a HEAD request', 'HEAD', () => {}],
  ])("%s frees its own slot and no other's", async (_, method, handler) => {
    const { options, held } = oneSlot({ limit: 2 })
    await options.limiter.consume('k')
    const send = await serve(adapter, { ...options, count: 'failed' }, { handler })

    const found = await statuses(times(3, {}), () => send({}, { method }))

    expect(found).not.toContain(429)
    expect(await held()).toBe(1)
  })

  test.each([
    ['ends', (body) => body.end()],
    ['fails', (body) => body.destroy(new Error('broken'))],
    ['loses its client', (_, response) => response.destroy()],
  ])('a stream holds its slot until it %s', async (_, end) => {
    const { options, held, freed } = oneSlot()
    const body = endless()
    const send = await serve(
      adapter,
      { ...options, count: 'failed' },
      { handler: () => ({ body }) },
    )
    const response = await send.open()
    await once(response, 'readable')
    text(response).catch(() => {})
    await turns()
    expect(await held()).toBe(1)

    end(body, response)

    await freed()
  })

  test.each([
    ['destroy', 'answers', () => {}],
    ['end', 'answers', () => {}],
    ['resetAndDestroy', 'answers', () => {}],
    ['CONNECT', 'answers', () => {}],
    ['destroy', 'throws', () => Promise.reject(new Error('broken'))],
    ['destroy', 'starts a stream', () => ({ body: endless() })],
  ])('a client that leaves by %s frees nothing until the handler %s', async (how, _, answer) => {
    const { options, held, freed } = oneSlot()
    const { send, handled, finish } = await serveSlow(options)
    const hangUp = await send.call()
    await handled()

    await hangUp(how)
    expect(await held()).toBe(1)
    finish(answer)

    await freed()
  })

  test('so it is for the requests that a client pipelined', async ({ warnings }) => {
    const { options, held, freed } = oneSlot({ limit: 20 })
    const { send, handled, finish } = await serveSlow(options)
    const hangUp = await send.call(15)
    await handled(15)

    await hangUp()
    expect(await held()).toBe(15)
    finish()

    await freed()
    expect(warnings).toEqual([])
  })

  test('a client that left before the check takes no slot, and reaches no handler', async () => {
    const { options, held } = oneSlot()
    const { open, opened } = latch()
    const send = await serve(adapter, { ...options, skip: () => opened })

    await (await send.call())()
    open(false)
    await turns()

    expect([await held(), send.seen.handled]).toEqual([0, 0])
  })

  test.each([
    ['refuses', { cost: 2 }, 429],
    ['fails', { key: () => false }, 500],
  ])('a later middleware that %s frees the slot', async (_, own, status) => {
    const { options, freed } = oneSlot()
    const send = await serve(adapter, [options, { limiter: drivenLimiters().limiter(1), ...own }])

    expect((await send()).status).toBe(status)
    await freed()
  })

  test('a later middleware that drops the request frees the slot', async () => {
    const { options, held, freed } = oneSlot()
    const policy = leakyBucket({ limit: 1, window: '1h', capacity: 5 })
    const queue = { limiter: drivenLimiters().limiter(0, { policy }), key: 'k' }
    await queue.limiter.consume('k')
    const send = await serve(adapter, [options, queue])
    const hangUp = await send.call()
    await until('it waits for its turn', async () => (await held()) === 1)

    await hangUp()

    await freed()
    expect(send.seen.handled).toBe(0)
  })

  test('a refused group takes no slot, and a full one charges no request', async () => {
    const limiters = drivenLimiters()
    const { options, held } = oneSlot({}, limiters)
    const limits = [options, { limiter: limiters.limiter(2), key: 'k' }]
    const { send, handled, finish } = await serveSlow({ limits })
    const first = send()
    await handled()

    const whileFull = await statuses(times(2, {}), send)
    finish()
    await first

    expect([...whileFull, ...(await statuses(times(2, {}), send))]).toEqual([429, 429, 200, 429])
    expect(await held()).toBe(0)
  })

  test('a shadow limit refuses nothing, tells nothing, and gives its slot back', async () => {
    const { options, held, freed } = oneSlot({ shadow: true })
    const { send, handled, finish } = await serveSlow(options)
    const both = Promise.all([send(), send()])
    await handled(2)
    expect(await held()).toBe(1)

    finish()

    for (const { status, headers } of await both) {
      expect([status, headers.ratelimit]).toEqual([200, undefined])
    }
    await freed()
  })

  test('a ban outlasts the request that filled the limit', async () => {
    const { send, handled, finish } = await serveSlow(oneSlot({ banFor: '1h' }).options)
    const first = send()
    await handled()
    await send()

    finish()
    await first

    expect(await send()).toMatchObject({ status: 429, headers: { 'retry-after': '3600' } })
  })

  test('a store that closes meanwhile does not spoil the response', async () => {
    const { options } = oneSlot()
    const { send, handled, finish } = await serveSlow(options)
    const first = send()
    await handled()

    await options.limiter.store.close()
    finish()

    expect(await first).toMatchObject({ status: 200, body: 'ok' })
  })
}
