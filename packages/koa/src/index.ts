export { byHeader, clientKey } from './keys.js'
export { type RateLimitOptions, type RateLimitState, rateLimit } from './rate-limit.js'
