export { rateLimitPlugin } from './plugin.js'
