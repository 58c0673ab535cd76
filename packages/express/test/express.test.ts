import { addressKey } from '@rl/core'
import { clientKey, rateLimit } from '@rl/express'
import { captureWarnings, drivenLimiters, statuses } from '@rl/testing/http'
import express from 'express'
import supertest from 'supertest'
import { expect, test } from 'vitest'

test.each([
  [false, '127.0.0.1'],
  [true, '10.0.0.2'],
  [() => true, '10.0.0.2'],
  [2, '192.0.2.9'],
  ['loopback', '10.0.0.2'],
  ['loopback, 10.0.0.0/8', '192.0.2.9'],
  [['10.0.0.0/8'], '127.0.0.1'],
  [(_, hop) => hop < 2, '192.0.2.9'],
])("with 'trust proxy' set to %s, the client is %s", async (setting, client) => {
  captureWarnings()
  const mounted = express()
    .use(rateLimit({ limiter: drivenLimiters().limiter(1) }))
    .use((req, res) => res.send(String(clientKey(req))))
  const app = express().set('trust proxy', setting).use(mounted)

  const { text } = await supertest(app)
    .get('/')
    .set('X-Forwarded-For', '198.51.100.1, 192.0.2.9:4711, 10.0.0.2')

  expect(text).toBe(String(addressKey(client)))
})

test("a route's limit can use its params, and adds to req.rateLimit", async () => {
  const { limiter } = drivenLimiters()
  const perRoom = rateLimit({ limiter: limiter(1, { name: 'room' }), key: (req) => req.params.id })
  const app = express()
    .use(rateLimit({ limiter: limiter(100) }))
    .get('/rooms/:id', perRoom, (req, res) => res.json(req.rateLimit.map(({ name }) => name)))
  const get = (id) => supertest(app).get(`/rooms/${id}`)

  expect((await get(1)).body).toEqual(['api', 'room'])
  expect(await statuses(['%31', 2], get)).toEqual([429, 200])
})

test('req.rateLimit is a plain property, and req and res stay linked across mounted apps', async () => {
  const mounted = express().use(rateLimit({ limiter: drivenLimiters().limiter(1) }))
  const app = express().use(mounted, (req, res) => {
    res.json([Object.hasOwn(req, 'rateLimit'), req.res === res, res.req === req, req.app === app])
  })

  expect((await supertest(app).get('/')).body).toEqual([true, true, true, true])
})

test.each([{ configurable: false }, { enumerable: false }])(
  'req.res stays as the app defined it: %j',
  async (attributes) => {
    const define = (req, _res, next) => Object.defineProperty(req, 'res', attributes) && next()
    const limit = rateLimit({ limiter: drivenLimiters().limiter(1) })
    const app = express().use(define, limit, (req, res) => {
      res.json({ ...Object.getOwnPropertyDescriptor(req, 'res'), value: req.res === res })
    })

    expect((await supertest(app).get('/')).body).toMatchObject({ ...attributes, value: true })
  },
)

test('onLimited may change the status alone', async () => {
  const onLimited = (req) => req.res.status(403)
  const app = express().use(rateLimit({ limiter: drivenLimiters().limiter(1), cost: 2, onLimited }))

  expect(await supertest(app).get('/')).toMatchObject({ status: 403, body: { status: 403 } })
})

test("a bad key goes to the app's error handler, with its code", async () => {
  const app = express()
    .use(rateLimit({ limiter: drivenLimiters().limiter(1), key: () => false }))
    .use((error, _req, res, _next) => res.status(400).send(error.code))

  expect(await supertest(app).get('/')).toMatchObject({ status: 400, text: 'INVALID_KEY' })
})
