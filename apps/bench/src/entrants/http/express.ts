import { byHeader, rateLimit } from '@rl/express'
import express, { type Request } from 'express'
import { rateLimit as expressRateLimit } from 'express-rate-limit'
import { type RedisReply, RedisStore } from 'rate-limit-redis'
import { DAY_MS } from '../work.js'
import { API_KEY, type AppOptions, LIMIT } from './framework.js'

export function createApp({ isByHeader, limiter, peer }: AppOptions) {
  const app = express().set('trust proxy', 1)
  // The app with no limit has a middleware in its place, so that the times are alike in that.
  if (!limiter && !peer) app.use((_req, _res, next) => next())
  if (limiter) app.use(rateLimit({ limiter, key: isByHeader ? byHeader(API_KEY) : undefined }))
  if (peer) {
    const sendCommand = (command = '', ...args: string[]) =>
      peer.redis.call(command, ...args) as Promise<RedisReply>
    const store = new RedisStore({ sendCommand, prefix: `${peer.name}:` })
    const key = isByHeader ? { keyGenerator: (req: Request) => req.get(API_KEY) ?? '' } : {}
    app.use(expressRateLimit({ store, limit: LIMIT, windowMs: DAY_MS, ...key }))
  }
  return app.get('/', (_req, res) => res.send('ok'))
}
