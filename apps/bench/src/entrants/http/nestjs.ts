import 'reflect-metadata'
import { ThrottlerStorageRedisService } from '@nest-lab/throttler-storage-redis'
import { Controller, Get, Module, type ModuleMetadata } from '@nestjs/common'
import { APP_GUARD, NestFactory } from '@nestjs/core'
import { ThrottlerGuard, ThrottlerModule } from '@nestjs/throttler'
import { byHeader, RateLimitModule } from '@rl/nestjs'
import { DAY_MS } from '../work.js'
import { API_KEY, type AppOptions, LIMIT } from './framework.js'

// Nest's decorators are called by hand, since this project compiles without `experimentalDecorators`.
class Routes {
  ok() {
    return 'ok'
  }
}
Get()(Routes.prototype, 'ok', { value: Routes.prototype.ok })
Controller()(Routes)

function limits({ isByHeader, limiter, peer }: AppOptions): ModuleMetadata {
  if (limiter) {
    const key = isByHeader ? byHeader(API_KEY) : undefined
    return { imports: [RateLimitModule.forRoot({ limiter, key })] }
  }
  if (!peer) return {}
  const throttler = ThrottlerModule.forRoot({
    throttlers: [{ limit: LIMIT, ttl: DAY_MS }],
    storage: new ThrottlerStorageRedisService(peer.redis),
    ...(isByHeader && { getTracker: (request) => request.headers[API_KEY] }),
  })
  return { imports: [throttler], providers: [{ provide: APP_GUARD, useClass: ThrottlerGuard }] }
}

/** It runs on Express, which is Nest's default. */
export async function createApp(options: AppOptions) {
  class AppModule {}
  Module({ ...limits(options), controllers: [Routes] })(AppModule)
  const app = await NestFactory.create(AppModule, { logger: false })
  await app.init()
  return app.getHttpAdapter().getInstance().set('trust proxy', 1)
}
