export type { CostReport } from './cost/budget.js'
export type { ResetSubject } from './fields/reset.js'
export { createGraphQLLimits, type GraphQLLimits } from './limits.js'
export type {
  CostOptions,
  FieldLimit,
  GraphQLLimitsOptions,
  KeyFunction,
  RateLimitAlgorithm,
} from './options.js'
export { costTypeDefs, rateLimitTypeDefs } from './schema/type-defs.js'
