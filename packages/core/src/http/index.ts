export {
  type AddressOptions,
  type ClientKey,
  createClientKey,
  type Forwarding,
} from './client-key.js'
export { createGate, type Gate, type GateOptions, type Verdict } from './gate.js'
export { createHeaderKey } from './header-key.js'
export { type HeaderStyle, rateLimitHeaders } from './headers.js'
export type { Count, FromRequest, Limit } from './limits.js'
export type { Settle } from './outcome.js'
export { PROBLEM_JSON, type Problem } from './problem.js'
export type { TrustProxy } from './proxies.js'
