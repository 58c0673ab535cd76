import type { OutgoingHttpHeaders, ServerResponse } from 'node:http'
import type { Decision } from '../index.js'
import { oneOf } from '../input/options.js'
import { horizonMs, seconds, tighter } from './figures.js'

/** `'standard'` is `RateLimit` and `RateLimit-Policy`; `'legacy'` is `X-RateLimit-*`. */
export type HeaderStyle = 'standard' | 'legacy' | 'both' | false

/** What a response already tells its client, so that stacked middlewares add to it. */
interface Told {
  standard: Decision[]
  legacy: Decision | undefined
  refused: boolean
}

const TOLD = Symbol('rl.told')
const STYLES: readonly HeaderStyle[] = ['standard', 'legacy', 'both', false]
const QUOTA_HEADERS = [
  'RateLimit',
  'RateLimit-Policy',
  'X-RateLimit-Limit',
  'X-RateLimit-Remaining',
  'X-RateLimit-Reset',
]
const REFUSAL_HEADERS = [...QUOTA_HEADERS, 'Retry-After', 'Cache-Control']

type Response = ServerResponse & { [TOLD]?: Told }

export function parseHeaderStyle(style: HeaderStyle = 'standard'): HeaderStyle {
  return oneOf('headers', style, STYLES)
}

/** Adds a decision to the quota headers. An `unavailable` one has no figures to tell. */
export function setQuotaHeaders(response: Response, decision: Decision, style: HeaderStyle): void {
  if (style === false || decision.reason === 'unavailable' || response.headersSent) return
  if (style !== 'legacy') setStandard(response, decision)
  if (style !== 'standard') setLegacy(response, decision)
}

export function setRefusalHeaders(response: Response, { retryAfterMs }: Decision): void {
  if (response.headersSent) return
  toldBy(response).refused = true
  response.setHeader('Cache-Control', 'no-store')
  if (retryAfterMs === null) return
  response.setHeader('Retry-After', String(Math.max(1, seconds(retryAfterMs))))
}

/**
 * The headers that gates have set on a response, for frameworks that clear them on an error.
 *
 * @example
 * error.headers = { ...rateLimitHeaders(response), ...error.headers }
 */
export function rateLimitHeaders(response: ServerResponse): OutgoingHttpHeaders {
  const names = toldBy(response).refused ? REFUSAL_HEADERS : QUOTA_HEADERS
  const present = names.filter((name) => response.hasHeader(name))
  return Object.fromEntries(present.map((name) => [name, response.getHeader(name)]))
}

function toldBy(response: Response): Told {
  response[TOLD] ??= { standard: [], legacy: undefined, refused: false }
  return response[TOLD]
}

function setStandard(response: Response, decision: Decision): void {
  const { standard } = toldBy(response)
  // A name may appear once in a field, whatever its case.
  const twin = standard.find(({ name }) => name.toLowerCase() === decision.name.toLowerCase())
  if (twin) standard[standard.indexOf(twin)] = tighter(twin, decision)
  else standard.push(decision)

  response.setHeader('RateLimit-Policy', list(standard, policyItem))
  response.setHeader('RateLimit', list(standard, quotaItem))
}

function list(decisions: Decision[], item: (decision: Decision) => string): string {
  let field = ''
  for (const decision of decisions) field += field ? `, ${item(decision)}` : item(decision)
  return field
}

// A limiter's name needs no escape in a structured string, and its figures fit in 15 digits.
function policyItem({ name, limit, windowMs }: Decision): string {
  return `"${name}";q=${limit};w=${seconds(windowMs)}`
}

/** `a` and `w` are draft 12's names; clients written for earlier drafts read `r` and `t`. */
function quotaItem(decision: Decision): string {
  const available = decision.remaining
  const within = seconds(horizonMs(decision))
  return `"${decision.name}";a=${available};w=${within};r=${available};t=${within}`
}

/** These headers have room for one limit, so they carry the tightest. */
function setLegacy(response: Response, decision: Decision): void {
  const told = toldBy(response)
  told.legacy = tighter(told.legacy ?? decision, decision)
  response.setHeader('X-RateLimit-Limit', String(told.legacy.limit))
  response.setHeader('X-RateLimit-Remaining', String(told.legacy.remaining))
  response.setHeader('X-RateLimit-Reset', String(seconds(Date.now() + horizonMs(told.legacy))))
}
