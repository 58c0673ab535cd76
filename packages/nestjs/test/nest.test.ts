import { Catch, Module, UnauthorizedException, UseGuards } from '@nestjs/common'
import { APP_FILTER, APP_GUARD, NestFactory } from '@nestjs/core'
import { ExpressAdapter } from '@nestjs/platform-express'
import { RateLimit, RateLimitException, RateLimitModule, SkipRateLimit } from '@rl/nestjs'
import { drivenLimiters, statuses, times } from '@rl/testing/http'
import express, { Router } from 'express'
import supertest from 'supertest'
import { describe, expect, test } from 'vitest'
import { controller, start } from './app.js'

const names = (request) => request.rateLimit?.map(({ name }) => name) ?? []

const signIn = {
  canActivate(context) {
    const request = context.switchToHttp().getRequest()
    request.user = request.headers['x-user']
    if (!request.user) throw new UnauthorizedException()
    return true
  },
}

describe.each(['Express', 'Fastify'])('on %s', (platform) => {
  async function serve(options, controllers, providers = []) {
    const imports = [RateLimitModule.forRoot(options)]
    const app = await start(platform, { imports, controllers, providers })
    return (path, headers = {}) => supertest(app).get(path).set(headers)
  }
  const asUser = (get) => (user) => get('/', user ? { 'x-user': user } : {})

  test('decorators add limits by name, and SkipRateLimit removes those above it', async () => {
    const { limiter } = drivenLimiters()
    const limiters = Object.fromEntries(
      ['app', 'class', 'one', 'two'].map((name) => [name, limiter(9, { name })]),
    )
    const [onClass, one, two] = ['class', 'one', 'two'].map((limiter) => RateLimit({ limiter }))
    const limited = controller(
      [onClass],
      [
        ['all', names, one, two],
        ['free', names, SkipRateLimit()],
        ['own', names, SkipRateLimit(), one],
      ],
    )
    const free = controller([SkipRateLimit()], [['inner', names, two]])
    const get = await serve({ limiters, limits: [{ limiter: 'app' }] }, [limited, free])

    expect((await get('/all')).body).toEqual(['app', 'class', 'one', 'two'])
    expect((await get('/free')).body).toEqual([])
    expect((await get('/own')).body).toEqual(['one'])
    expect((await get('/inner')).body).toEqual(['two'])
  })

  test("a limit by address runs before the app's global guards", async () => {
    const get = await serve(
      { limiter: drivenLimiters().limiter(2) },
      [controller([], [['/', names]])],
      [{ provide: APP_GUARD, useValue: signIn }],
    )

    expect(await statuses(times(3), (path) => get(path))).toEqual([401, 401, 429])
  })

  test("a limit with a key function runs after a handler's guards, in each app once", async () => {
    const byUser = RateLimit({ limiter: 'user', key: (request) => request.user })
    const routes = controller([], [['/', names, UseGuards(signIn), byUser]])

    for (const _ of ['one app', 'another app']) {
      const get = await serve({ limiters: { user: drivenLimiters().limiter(1) } }, [routes])

      expect(await statuses(['ann', 'bob', 'ann', ''], asUser(get))).toEqual([200, 200, 429, 401])
    }
  })

  test('beforeGuards lets a limit with a key count what a guard turns away', async () => {
    const limiter = drivenLimiters().limiter(1)
    const options = { limiter, key: () => 'account', count: 'failed', beforeGuards: true }
    const get = await serve(options, [controller([UseGuards(signIn)], [['/', names]])])

    expect(await statuses(['ann', 'ann', '', 'ann'], asUser(get))).toEqual([200, 200, 401, 429])
  })

  test("the app's exception filter can take over a refusal", async () => {
    class Filter {
      catch(exception, host) {
        const text = `${exception instanceof RateLimitException} ${exception.denial.name}`
        host.switchToHttp().getResponse().status(exception.getStatus()).send(text)
      }
    }
    Catch()(Filter)
    const get = await serve(
      { limiter: drivenLimiters().limiter(1), cost: 2 },
      [controller([], [['/', names]])],
      [{ provide: APP_FILTER, useClass: Filter }],
    )

    expect(await get('/')).toMatchObject({ status: 429, text: 'true api' })
  })

  test('forRootAsync injects what its factory needs', async () => {
    class Limiters {}
    const provider = { provide: 'api', useValue: drivenLimiters().limiter(1) }
    Module({ providers: [provider], exports: ['api'] })(Limiters)
    const module = RateLimitModule.forRootAsync({
      imports: [Limiters],
      inject: ['api'],
      useFactory: async (api) => ({ limiters: { api }, limits: [{ limiter: 'api' }] }),
    })
    const controllers = [controller([], [['/', names]])]
    const app = await start(platform, { imports: [module], controllers })

    expect(await statuses(times(2), (path) => supertest(app).get(path))).toEqual([200, 429])
  })

  test('an unknown name, or a limit on a provider, fails at start-up', async () => {
    const limiters = { api: drivenLimiters().limiter(1) }
    const misspelt = controller([], [['/', names, RateLimit({ limiter: 'apj' })]])
    const resolver = RateLimit({ limiter: 'api' })
    class Resolver {}
    resolver(Resolver)

    await expect(serve({ limiters }, [misspelt])).rejects.toThrow(/'apj'.*which are: api/)
    await expect(serve({ limiters }, [], [Resolver])).rejects.toThrow(/'Resolver'.*controllers/)
  })
})

test('an Express router can stand in for the app', async () => {
  class AppModule {}
  Module({ imports: [RateLimitModule.forRoot({})] })(AppModule)
  // Nest 12 itself needs the app's `response`.
  const router = Object.assign(Router(), { response: express().response })
  const app = await NestFactory.create(AppModule, new ExpressAdapter(router), { logger: false })

  await expect(app.init()).resolves.toBe(app)
  await app.close()
})
