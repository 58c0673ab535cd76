import type { ServerResponse } from 'node:http'
import {
  type DynamicModule,
  type FactoryProvider,
  Module,
  type ModuleMetadata,
  type Type,
} from '@nestjs/common'
import {
  ApplicationConfig,
  DiscoveryModule,
  DiscoveryService,
  HttpAdapterHost,
  MetadataScanner,
} from '@nestjs/core'
import { invalid, isLimiter } from '@rl/core'
import { releaseOnDisconnect, splitOptions } from '@rl/core/http'
import { limitsOn } from './decorators.js'
import { FirstGuard } from './guards.js'
import type { NestRequest, RateLimitModuleOptions, RateLimitOptions } from './options.js'
import { ProblemFilter } from './refusal.js'
import { createStep } from './step.js'

/** The arguments of {@link RateLimitModule.forRootAsync}. */
export interface AsyncOptions<Request, Response> {
  imports?: ModuleMetadata['imports']
  inject?: FactoryProvider['inject']
  useFactory: FactoryProvider<RateLimitModuleOptions<Request, Response>>['useFactory']
}

const OPTIONS = Symbol('rl.options')

/**
 * Limits an app's HTTP routes, on Express or Fastify. Import it once, in the root module.
 *
 * @example
 * RateLimitModule.forRoot({ limiters: { api, login }, limits: [{ limiter: 'api' }] })
 */
// biome-ignore lint/complexity/noStaticOnlyClass: Nest knows a module by its class
export class RateLimitModule {
  static forRoot<Request = NestRequest, Response = unknown>(
    options: RateLimitModuleOptions<Request, Response>,
  ): DynamicModule {
    return RateLimitModule.forRootAsync({ useFactory: () => options })
  }

  /** Takes the options from a factory, which may inject providers such as a Redis client. */
  static forRootAsync<Request = NestRequest, Response = unknown>({
    imports = [],
    inject = [],
    useFactory,
  }: AsyncOptions<Request, Response>): DynamicModule {
    const needs = [OPTIONS, ApplicationConfig, DiscoveryService, HttpAdapterHost]
    return {
      module: RateLimitModule,
      imports: [DiscoveryModule, ...imports],
      providers: [
        { provide: OPTIONS, inject, useFactory },
        { provide: Symbol('rl.installation'), inject: needs, useFactory: install },
      ],
    }
  }
}
Module({})(RateLimitModule)

/** Providers are made before Nest adds the app's global guards and filters, so ours come first. */
function install(
  options: RateLimitModuleOptions,
  config: ApplicationConfig,
  discovery: DiscoveryService,
  host: HttpAdapterHost,
) {
  const { shared } = splitOptions(options, ['limiters', 'beforeGuards'])
  const { limiters = {}, ...own } = options
  for (const [name, limiter] of Object.entries(limiters)) {
    if (isLimiter(limiter)) continue
    throw invalid('INVALID_OPTION', `limiters.${name}`, limiter, 'Make one with createLimiter.')
  }
  function stepOf(limits: RateLimitOptions) {
    splitOptions(limits, ['beforeGuards'])
    return createStep({ ...shared, ...limits }, limiters)
  }
  const hasLimits = Object.keys(own).some((name) => !(name in shared))
  const guard = new FirstGuard(hasLimits ? [stepOf(own as RateLimitOptions)] : [], stepOf)

  for (const type of classesOf(discovery.getControllers())) {
    for (const name of methodsOf(type)) guard.prepare(type, name)
  }
  for (const type of classesOf(discovery.getProviders())) refuseLimitsOn(type)
  config.addGlobalGuard(guard)
  // Nest tries the latest filter first, so any of the app's own takes precedence.
  config.addGlobalFilter(new ProblemFilter())
  return {
    onModuleInit() {
      followFastifyReplies(host)
    },
  }
}

/** A limit on a GraphQL resolver or a WebSocket gateway would silently do nothing. */
function refuseLimitsOn(provider: Type): void {
  const owners = [provider, ...methodsOf(provider).map((name) => provider.prototype[name])]
  if (owners.every((owner) => limitsOn(owner).length === 0)) return
  const remedy = 'It limits only controllers. For GraphQL, use @rl/graphql.'
  throw invalid('INVALID_OPTION', 'class for @RateLimit', provider.name, remedy)
}

/** Fastify never ends the response of a web stream whose client has left. */
function followFastifyReplies({ httpAdapter }: HttpAdapterHost): void {
  if (httpAdapter?.getType() !== 'fastify') return
  type Args = [request: unknown, reply: { raw: ServerResponse }, payload: unknown, done: () => void]
  httpAdapter.getInstance().addHook('onSend', (...[, reply, , done]: Args) => {
    releaseOnDisconnect(reply.raw)
    done()
  })
}

function classesOf(wrappers: { metatype: unknown }[]): Type[] {
  return wrappers.map(({ metatype }) => metatype as Type).filter((type) => type?.prototype)
}

function methodsOf({ prototype }: Type): string[] {
  return new MetadataScanner().getAllMethodNames(prototype)
}
