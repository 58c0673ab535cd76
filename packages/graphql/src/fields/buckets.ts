import {
  createLimiter,
  fixedWindow,
  invalid,
  type Limiter,
  leakyBucket,
  slidingLog,
  slidingWindow,
  tokenBucket,
} from '@rl/core'
import type { FieldLimit, Options } from '../options.js'
import { schemaError } from '../schema/declarations.js'

const POLICIES = {
  FIXED_WINDOW: fixedWindow,
  SLIDING_LOG: slidingLog,
  SLIDING_WINDOW: slidingWindow,
  TOKEN_BUCKET: tokenBucket,
  LEAKY_BUCKET: leakyBucket,
}

/** The limiters of one schema: those given in code, and one for each bucket. */
export class Buckets {
  private readonly defined = new Map<string, { limiter: Limiter; terms: string; at: string }>()

  constructor(private readonly options: Options) {}

  named({ limiter: name = '', limit, window, algorithm }: FieldLimit): Limiter {
    const { limiters = {} } = this.options
    if (!Object.hasOwn(limiters, name)) {
      const known = Object.keys(limiters).join(', ') || 'none'
      throw invalid('INVALID_OPTION', 'limiter', name, `Use a name in limiters. Found: ${known}.`)
    }
    if ((limit ?? window ?? algorithm) !== undefined) {
      const remedy = 'It has a policy of its own: leave out limit, window and algorithm.'
      throw invalid('INVALID_OPTION', 'limiter', name, remedy)
    }
    return limiters[name] as Limiter
  }

  define(bucket: string, declared: FieldLimit, by: readonly string[], at: string): Limiter {
    const { store, whenUnavailable } = this.options
    const { limit, window, algorithm = 'SLIDING_WINDOW' } = declared
    if (limit === undefined || window === undefined) {
      throw schemaError(at, 'A limit needs both limit and window, or else a limiter.')
    }
    if (!store) throw schemaError(at, 'This limit needs the store option of createGraphQLLimits.')
    if (!Object.hasOwn(POLICIES, algorithm)) {
      const remedy = `Use one of: ${Object.keys(POLICIES).join(', ')}.`
      throw invalid('INVALID_OPTION', 'algorithm', algorithm, remedy)
    }
    const policy = POLICIES[algorithm]({ limit, window })
    const terms = `${limit} per ${policy.windowMs} ms, ${algorithm}, by ${by.join(' and ')}`

    const earlier = this.defined.get(bucket)
    if (earlier?.terms === terms) return earlier.limiter
    if (earlier) {
      const other = `${earlier.terms} at ${earlier.at}`
      throw schemaError(at, `Bucket '${bucket}' is ${terms} here, but ${other}. Make them agree.`)
    }
    // The prefix keeps a bucket from sharing a count with a limiter that happens to have its name.
    const limiter = createLimiter({ store, name: `graphql.${bucket}`, policy, whenUnavailable })
    this.defined.set(bucket, { limiter, terms, at })
    return limiter
  }
}
