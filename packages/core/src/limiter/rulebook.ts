import { type Policy, policyId } from '../algorithms/policy.js'
import { createRule, type Rule, type RuleSettings } from '../store/rule.js'
import type { Limiter } from './limiter.js'

const MAX_RULES = 1000

/** One limiter's rules. Equal policies get the same rule, so their checks share a run in a batch. */
export class Rulebook {
  private readonly rules = new Map<string, Rule>()
  private readonly usual: Rule

  constructor(
    private readonly settings: RuleSettings,
    policy: Policy,
  ) {
    this.usual = this.find(policy)
  }

  ruleFor(policy: Policy | undefined): Rule {
    return policy === undefined ? this.usual : this.find(policy)
  }

  private find(policy: Policy): Rule {
    const id = policyId(policy)
    let rule = this.rules.get(id)
    if (!rule) {
      if (this.rules.size >= MAX_RULES) this.rules.clear()
      rule = createRule(this.settings, policy)
      this.rules.set(id, rule)
    }
    return rule
  }
}

export const rulebooks = new WeakMap<object, Rulebook>()

/**
 * Whether `createLimiter` made this value.
 *
 * @example
 * if (!isLimiter(options.limiter)) throw invalid('INVALID_OPTION', 'limiter', options.limiter, remedy)
 */
export function isLimiter(value: unknown): value is Limiter {
  return rulebooks.has(value as object)
}
