import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Decision } from '../index.js'
import { isGone } from './connection.js'
import type { Limit } from './limits.js'

/** Refunds the limits that don't count this outcome. Only the first call has an effect. */
export type Settle = (outcome?: { threw: boolean }) => Promise<void>

/** Settles when the response has been sent, unless the adapter has done so by then. */
export function settleByOutcome<Context>(
  limits: readonly Limit<Context>[],
  decisions: readonly Decision[],
  request: IncomingMessage,
  response: ServerResponse,
): Settle {
  let settled = false
  const settle: Settle = async (outcome) => {
    if (settled) return
    settled = true
    // A client could otherwise choose its outcome by hanging up.
    if (isGone(request)) return
    const refunded = outcome?.threw || response.statusCode >= 400 ? 'succeeded' : 'failed'
    await Promise.all(
      decisions.map((decision, index) => {
        const limit = limits[index]
        return limit?.count === refunded ? limit.limiter.refund(decision) : undefined
      }),
    )
  }
  // Ahead of Node's own listener, which may close the socket and so look like a disconnect.
  response.prependListener('finish', () => void settle())
  return settle
}
