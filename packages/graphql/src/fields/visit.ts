import type { Decision } from '@rl/core'
import type { GraphQLResolveInfo } from 'graphql'
import { Caller } from '../operation/caller.js'
import type { Options } from '../options.js'
import { Wave } from './wave.js'

/** What the limited fields of one query, one mutation field or one event have in common. */
class Visit extends Caller {
  /** The wave that checks can still join. */
  private wave: Wave<Decision> | undefined

  /** Calls `next` once this check and those that started with it are all answered. */
  inWave(check: Promise<Decision>, next: (decision: Decision) => unknown): Promise<unknown> {
    let place = 0
    if (this.wave) place = this.wave.join(check)
    else this.wave = new Wave(check, () => this.closeWave())
    return this.wave.answers.then((decisions) => next(decisions[place] as Decision))
  }

  private closeWave(): void {
    this.wave = undefined
  }
}

export class Visits {
  private readonly byScope = new WeakMap<object, Visit>()

  constructor(private readonly options: Options) {}

  of(context: unknown, info: GraphQLResolveInfo): Visit {
    const scope = scopeOf(info)
    let visit = this.byScope.get(scope)
    if (!visit || visit.context !== context) {
      visit = new Visit(this.options, context)
      this.byScope.set(scope, visit)
    }
    return visit
  }
}

/**
 * An object that lives as long as the caller can't change. The context won't do: it may serve a
 * whole socket, and one mutation field may sign the caller in for the next.
 */
function scopeOf({ operation, variableValues, path }: GraphQLResolveInfo): object {
  if (operation.operation === 'query') return variableValues
  let root = path
  while (root.prev) root = root.prev
  return root
}
