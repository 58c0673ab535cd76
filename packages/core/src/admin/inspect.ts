import type { Key } from '../input/key.js'
import { checkOptions } from '../input/options.js'
import type { CheckOptions, Limiter } from '../limiter/limiter.js'
import { coreOf } from '../limiter/limiter-core.js'
import type { Diagnosis } from '../store/store.js'

/** One key's state, as the store has it now. */
export interface Inspection {
  /** The policy's limit, or that of the override. */
  limit: number
  /** More than the policy allows, if the key is in debt. */
  used: number
  /** What could be taken now, were it not for any ban. */
  remaining: number
  /** Until none of the allowance is in use. */
  resetAfterMs: number
  /** 0 if the key is not banned. */
  bannedForMs: number
  override: { limit: number; burst: number; forMs: number } | undefined
}

/**
 * Reads a key's usage, ban and override, and changes nothing. It rejects if Redis can't be reached.
 *
 * @example
 * const { used, limit, bannedForMs } = await inspect(api, 'user:42')
 */
export async function inspect(
  limiter: Limiter,
  key: Key,
  options: Pick<CheckOptions, 'policy'> = {},
): Promise<Inspection> {
  checkOptions('inspect', options, ['policy'])
  const core = coreOf(limiter)
  const asked = core.checkFor('peek', key, { cost: 0, policy: options.policy })
  const { check, used, resetAfterMs, origin, ban, override } = await core.store.outcomeOf(asked)
  const { policy, maxCost } = check.rule
  const { now } = origin
  return {
    limit: policy.limit,
    used,
    remaining: Math.max(0, maxCost - used),
    resetAfterMs,
    bannedForMs: ban ? ban.endsAt - now : 0,
    override: override && {
      limit: override.limit,
      burst: override.burst,
      forMs: override.endsAt - now,
    },
  }
}

/**
 * Finds out whether a limiter's Redis is fit for the job. It rejects with `STORE_UNAVAILABLE`,
 * quoting Redis, if any shard can't run the limiter's commands.
 *
 * @example
 * const { roundTripMs, evictionPolicy } = await diagnose(api)
 */
export async function diagnose(limiter: Limiter): Promise<Diagnosis> {
  const { store, rules } = coreOf(limiter)
  store.lifecycle.throwIfClosed()
  return store.diagnose(rules.usual)
}
