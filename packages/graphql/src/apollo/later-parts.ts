import type { GraphQLResponse } from '@apollo/server'
import { watchIterator } from '../operation/iterators.js'
import { closeStream } from '../operation/open-streams.js'
import type { Operation } from '../operation/operation.js'
import { withCostReport } from '../operation/response.js'
import { finishAfterLastPart } from '../operation/run.js'

type IncrementalBody = Extract<GraphQLResponse['body'], { kind: 'incremental' }>
type LaterParts = IncrementalBody['subsequentResults']

/** How long a server may take to ask for a response's second part. */
const UNREAD_MS = 30_000

/**
 * The parts of a response after its first, which finish the operation when they end. The last one
 * reports the cost.
 *
 * If a client leaves before its response has begun, Koa neither reads nor closes the parts, and
 * tells Apollo nothing. A streamed list would keep its concurrency slot for good, so parts that
 * stay unread are closed.
 */
export function laterParts(
  { initialResult, subsequentResults }: IncrementalBody,
  operation: Operation,
  isShared: boolean,
): LaterParts {
  const parts = watchIterator(finishAfterLastPart(operation, subsequentResults, initialResult), {
    onValue: (part) =>
      operation.costReport ? withCostReport(part, operation.costReport, isShared) : part,
  })
  const unread = setTimeout(closeStream, UNREAD_MS, parts).unref()

  async function close() {
    clearTimeout(unread)
    await parts.return?.()
  }

  // Apollo asks for all the methods of a generator.
  return {
    next() {
      clearTimeout(unread)
      return parts.next()
    },
    return: () => close().then(() => ({ done: true, value: undefined })),
    throw: (error) => close().then(() => Promise.reject(error)),
    [Symbol.asyncDispose]: close,
    [Symbol.asyncIterator]() {
      return this
    },
  }
}
