import type { Decision } from '../index.js'

/**
 * The media type of a {@link Problem}.
 *
 * @example
 * response.writeHead(problem.status, { 'Content-Type': PROBLEM_JSON })
 */
export const PROBLEM_JSON = 'application/problem+json'

/**
 * The status that nginx made usual in logs for a client that left. Nobody receives it.
 *
 * @example
 * if (verdict.action === 'drop') response.writeHead(CLIENT_CLOSED_REQUEST).end()
 */
export const CLIENT_CLOSED_REQUEST = 499

/** The body of a refusal, as RFC 9457 problem details. It never holds a key. */
export interface Problem {
  type: string
  title: string
  status: number
  detail: string
  'violated-policies': string[]
}

const TYPES = 'https://iana.org/assignments/http-problem-types'

/**
 * Describes denials. It is 503 only when none of them is the client's own doing. `ofSlots` lists
 * the decisions that come from limits on requests in progress.
 */
export function problemFor(denials: readonly Decision[], ofSlots: readonly Decision[]): Problem {
  const exceeded = denials.filter(({ reason }) => reason !== 'unavailable')
  if (exceeded.length === 0) {
    return {
      type: `${TYPES}#temporary-reduced-capacity`,
      title: 'Service Unavailable',
      status: 503,
      detail: 'The rate limit cannot be checked at the moment. Try again later.',
      'violated-policies': namesOf(denials),
    }
  }
  return {
    type: `${TYPES}#quota-exceeded`,
    title: 'Too Many Requests',
    status: 429,
    detail: detailOf(exceeded, ofSlots),
    'violated-policies': namesOf(exceeded),
  }
}

function detailOf(exceeded: readonly Decision[], ofSlots: readonly Decision[]): string {
  if (exceeded.some(({ reason }) => reason === 'cost')) {
    return 'This request costs more than the rate limit ever allows. Waiting will not help.'
  }
  if (!exceeded.every((denial) => ofSlots.includes(denial))) {
    return 'The rate limit is used up. Try again later.'
  }
  return exceeded.some(({ reason }) => reason === 'banned')
    ? 'Too many requests were in progress at once. Try again later.'
    : 'Too many requests are in progress. Try again when one has finished.'
}

function namesOf(decisions: readonly Decision[]): string[] {
  return [...new Set(decisions.map(({ name }) => name))]
}
