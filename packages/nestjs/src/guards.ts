// Nest runs global guards first, then a controller's, then a handler's. So limits are checked by two
// guards: `FirstGuard` leads the global ones, and `lastGuard` follows each handler's own. An
// interceptor would come as late, but would cost every request more than the check itself.
import {
  type CanActivate,
  type ExecutionContext,
  type Type,
  UseGuards,
  UseInterceptors,
} from '@nestjs/common'
import type { Decision } from '@rl/core'
import { limitsOn, skipsOuterLimits } from './decorators.js'
import type { NestRequest, RateLimitOptions } from './options.js'
import type { NestResponse } from './platform.js'
import { resultInterceptor } from './result-interceptor.js'
import { check, type Step, stop } from './step.js'

/** A step that has limits left for after the guards, with what it charged before them. */
interface Pending {
  step: Step
  charged: readonly Decision[]
}

const PENDING = Symbol.for('rl.nestjs.pending')

type Request = NestRequest & { [PENDING]?: Pending[] }

export class FirstGuard implements CanActivate {
  readonly #stepsByRoute = new Map<Type, Map<object, Step[]>>()

  constructor(
    private readonly appSteps: readonly Step[],
    private readonly createStep: (options: RateLimitOptions) => Step,
  ) {}

  /** Validates a handler's limits, and gives it the guard and the interceptor that they need. */
  prepare(controller: Type, name: string): void {
    const handler = controller.prototype[name]
    const steps = this.#stepsOf(controller, handler)
    // The class outlives this app, and may serve another in the next test.
    function decorateOnce(mark: string, decorate: MethodDecorator) {
      if (Reflect.getMetadata(mark, handler)) return
      Reflect.defineMetadata(mark, true, handler)
      decorate(controller.prototype, name, { value: handler })
    }
    if (steps.some((step) => step.afterGuards)) decorateOnce('rl:lastGuard', UseGuards(lastGuard))
    if (steps.some((step) => step.mayHoldSlot)) {
      decorateOnce('rl:resultInterceptor', UseInterceptors(resultInterceptor))
    }
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    if (context.getType() !== 'http') return true
    const [request, response] = context.getArgs<[Request, NestResponse]>()
    for (const step of this.#stepsOf(context.getClass(), context.getHandler())) {
      const verdict = step.beforeGuards && (await check(step.beforeGuards, request, response))
      if (verdict) request.rateLimit = verdict.allDecisions
      if (verdict && verdict.action !== 'pass') return stop(step, verdict, request, response)
      if (!step.afterGuards) continue
      request[PENDING] ??= []
      request[PENDING].push({ step, charged: verdict?.decisions ?? [] })
    }
    return true
  }

  #stepsOf(controller: Type, handler: object): Step[] {
    const known = this.#stepsByRoute.get(controller)?.get(handler)
    if (known) return known
    let steps = [...this.appSteps]
    for (const owner of [controller, handler]) {
      if (skipsOuterLimits(owner)) steps = []
      steps.push(...limitsOn(owner).map(this.createStep))
    }
    this.#stepsByRoute.getOrInsertComputed(controller, () => new Map()).set(handler, steps)
    return steps
  }
}

const lastGuard: CanActivate = {
  async canActivate(context) {
    if (context.getType() !== 'http') return true
    const [request, response] = context.getArgs<[Request, NestResponse]>()
    for (const { step, charged } of request[PENDING]?.splice(0) ?? []) {
      const verdict = step.afterGuards && (await check(step.afterGuards, request, response))
      if (!verdict) continue
      request.rateLimit = verdict.allDecisions
      if (verdict.action === 'pass') continue
      // One step's limits are charged all or nothing, although the guards ran between them.
      await Promise.allSettled(charged.map((decision) => refund(step, decision)))
      return stop(step, verdict, request, response)
    }
    return true
  },
}

function refund({ limiters }: Step, decision: Decision) {
  return limiters.find(({ name }) => name === decision.name)?.refund(decision)
}
