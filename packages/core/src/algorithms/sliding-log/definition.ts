import { USUAL_TRAITS } from '../definition.js'
import { definePolicy, type PolicyOptions, parseRate, spellWindow } from '../policy.js'
import { slidingFigures } from '../sliding-window/definition.js'
import { slidingLogUsage } from './usage.js'

/**
 * Remembers each admission for exactly one window.
 *
 * @example
 * slidingLog({ limit: 5, window: '15m' })
 */
export const slidingLog = definePolicy(
  'slidingLog',
  {
    ...USUAL_TRAITS,
    ...slidingFigures,
    isSortedSet: true,
    luaModule: 'sliding-log',
    usage: slidingLogUsage,
    shape: (policy) => `l${spellWindow(policy)}`,
    // A charged reading's `detail` counts the entries of its millisecond.
    sequence: (_, { detail }) => detail,
  },
  (options: PolicyOptions) => parseRate('slidingLog', options),
)
