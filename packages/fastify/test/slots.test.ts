import { once } from 'node:events'
import { connect } from 'node:net'
import { rateLimit } from '@rl/fastify'
import { until } from '@rl/testing'
import { latch, listen, oneSlot, serve, times } from '@rl/testing/http'
import Fastify from 'fastify'
import { expect, test } from 'vitest'

/** The handler must finish its work when `opened` resolves, which is after its client has left. */
async function expectSlotHeldPastDisconnect(handle) {
  const { options, held, freed } = oneSlot()
  const { open, opened } = latch()
  const app = Fastify()
  await app.register(rateLimit, options)
  await app.get('/', (_request, reply) => handle(reply, opened)).ready()
  const hangUp = await (await serve({ listener: () => app.routing }, [])).call()
  await until('the slot is taken', async () => (await held()) === 1)

  await hangUp()
  expect(await held()).toBe(1)
  open()

  await freed()
}

test.each([
  ['returns nothing', () => {}],
  ['returns a web stream', () => new ReadableStream()],
  ['sends a web stream', (reply) => reply.send(new ReadableStream())],
  ['ends a hijacked reply', (reply) => void reply.hijack().raw.end()],
])('after a disconnect, the slot is held until the handler %s', async (_, end) => {
  await expectSlotHeldPastDisconnect((reply, opened) => opened.then(() => end(reply)))
})

test('inject frees each slot, also for a body that is refused', async () => {
  const app = Fastify()
  await app.register(rateLimit, oneSlot().options)
  app.post('/', async () => 'ok')
  const headers = { 'content-type': 'application/json' }

  for (const [body, status] of [['{', 400], ...times(2, ['{}', 200])]) {
    expect((await app.inject({ method: 'POST', url: '/', headers, body })).statusCode).toBe(status)
  }
})

test('a client that leaves before its body is read does not keep its slot', async () => {
  const { options, held, freed } = oneSlot()
  const { open, opened } = latch()
  const app = Fastify()
  await app.register(rateLimit, options)
  await app.post('/', { onRequest: () => opened }, async () => 'ok').ready()
  const { port, server } = await listen(app.routing)
  const client = connect(port, '127.0.0.1')
  client.write(
    'POST / HTTP/1.1\r\nHost: a\r\nContent-Type: text/plain\r\nContent-Length: 2\r\n\r\nhi',
  )
  const [socket] = await once(server, 'connection')
  await until('the slot is taken', async () => (await held()) === 1)

  client.destroy()
  await once(socket, 'close')
  open()

  await freed()
})

test('a handler that returns its reply is still working until it sends', async () => {
  await expectSlotHeldPastDisconnect(async (reply, opened) => {
    opened.then(() => void reply.send('ok'))
    return reply
  })
})
