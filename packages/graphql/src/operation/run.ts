import {
  type ExecutionArgs,
  type ExecutionResult,
  GraphQLError,
  getOperationAST,
  locatedError,
} from 'graphql'
import { UNKNOWN_WORK, workIn } from '../cost/reservation.js'
import type { Awaitable } from './awaitable.js'
import { MergedParts, type ResponsePart } from './incremental.js'
import { isAsyncIterable, watchIterator } from './iterators.js'
import type { Operation } from './operation.js'

/** One result, a subscription's events, or the parts of a response with `@defer` or `@stream`. */
export type ExecutorResult = ExecutionResult | AsyncIterable<ExecutionResult & ResponsePart>

export type Executor = (args: ExecutionArgs) => Awaitable<ExecutorResult>

/** Reserves, calls a server's own `execute` or `subscribe`, and settles when the response ends. */
export async function runOperation(
  operation: Operation,
  args: ExecutionArgs,
  executor: Executor,
): Promise<ExecutorResult> {
  const node = getOperationAST(args.document, args.operationName)
  if (node && operation.hasBudget) {
    try {
      await operation.reserve(args.contextValue, (pricer) => pricer.price(args, node))
    } catch (error) {
      return { errors: [error instanceof GraphQLError ? error : locatedError(error, node)] }
    }
  }

  let result: ExecutorResult
  try {
    result = await executor(args)
  } catch (error) {
    await operation.finish(UNKNOWN_WORK)
    throw error
  }
  if (isAsyncIterable(result)) {
    // A subscription keeps its charge, which is the estimate for one event.
    return node?.operation === 'subscription' ? result : finishAfterLastPart(operation, result)
  }
  await operation.finish(workIn(result))
  return result
}

/** Passes a response's parts on. `initial` is a first part that the server holds apart from them. */
export function finishAfterLastPart<Part extends ResponsePart>(
  operation: Operation,
  parts: AsyncIterable<Part>,
  initial?: ResponsePart,
): AsyncIterableIterator<Part> {
  const merged = new MergedParts()
  if (initial && operation.hasBudget) merged.add(initial)
  return watchIterator(parts, {
    async onValue(part) {
      if (operation.hasBudget) merged.add(part)
      // Settled before the last part is passed on, so that the part can report the cost.
      if (!part.hasNext) await operation.finish(merged)
      return part
    },
    onEnd: () => operation.finish({ data: merged.data, isComplete: false }),
    endsOnCancel: true,
  })
}
