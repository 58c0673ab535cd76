import type { RequestListener } from 'node:http'
import type { Limiter } from '@rl/core'
import type { Redis } from 'ioredis'

/** Each framework's usual limiter. */
export const PEERS = {
  Koa: 'koa-ratelimit',
  Express: 'express-rate-limit',
  Fastify: '@fastify/rate-limit',
  Hono: 'hono-rate-limiter',
  NestJS: '@nestjs/throttler',
} as const

export type FrameworkName = keyof typeof PEERS

/** No client reaches it. */
export const LIMIT = 1e9
export const API_KEY = 'x-api-key'

/** An app has rl's `limiter`, or the `peer`, or neither. */
export interface AppOptions {
  /** Clients are told apart by their API key, and not by the address that one proxy reports. */
  isByHeader: boolean
  limiter?: Limiter
  peer?: { redis: Redis; name: string }
}

/** The module of one framework. Its app answers `GET /` with `ok`. */
export interface Framework {
  createApp(options: AppOptions): RequestListener | Promise<RequestListener>
}
