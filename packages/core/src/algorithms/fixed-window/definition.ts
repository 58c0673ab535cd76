import { type Definition, USUAL_TRAITS } from '../definition.js'
import { definePolicy, type PolicyOptions, parseRate, spellWindow } from '../policy.js'
import { fixedWindowUsage } from './usage.js'

/** A reading's `time` is the end of the window. */
export const fixedWindowDefinition: Definition = {
  ...USUAL_TRAITS,
  luaModule: 'fixed-window',
  readShortAnswer(_, answer, _now, charged) {
    const time = answer.sixBytes()
    return { fits: true, used: answer.sixBytes() + charged, time, detail: 0 }
  },
  usage: fixedWindowUsage,
  shape: (policy) => `f${spellWindow(policy)}`,
  resetAfterMs: (_, { used, time }, now) => (used > 0 ? time - now : 0),
  retryAfterMs: (_, { time }, now) => time - now,
  sequence: () => 1,
}

/**
 * A counter whose window opens at the first admitted request.
 *
 * @example
 * fixedWindow({ limit: 100, window: '1m' })
 */
export const fixedWindow = definePolicy(
  'fixedWindow',
  fixedWindowDefinition,
  (options: PolicyOptions) => parseRate('fixedWindow', options),
)
