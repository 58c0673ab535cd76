import { type ExecutionArgs, type GraphQLSchema, getOperationAST } from 'graphql'
import type { Plugin } from 'graphql-yoga'
import { type GraphQLLimits, operationsOf } from '../limits.js'
import { Attachment } from '../operation/attachment.js'
import type { Operation } from '../operation/operation.js'
import { setDenialHeaders, statusOf } from '../operation/response.js'
import { type Executor, type ExecutorResult, runOperation } from '../operation/run.js'
import { closeUnreadStreams, reportCost, withStatus } from './results.js'

/** An operation that came over HTTP. It is empty until the operation is executed. */
interface HttpOperation {
  operation?: Operation
  args?: ExecutionArgs
}

const pluginsByLimits = new WeakMap<object, Plugin>()

/**
 * Applies the limits to Yoga's schema, runs the budget, and sets the status and `Retry-After`. Its
 * place in the list of plugins makes no difference.
 *
 * @example
 * createYoga({ schema, plugins: [useRateLimit(limits)] })
 */
export function useRateLimit(limits: GraphQLLimits): Plugin {
  const plugin = pluginsByLimits.getOrInsertComputed(limits, () => createPlugin(limits))
  return {
    // The real plugin goes last, where it sees the final schema and wraps the final executor.
    onPluginInit({ plugins }) {
      if (!plugins.includes(plugin)) plugins.push(plugin)
    },
  }
}

function createPlugin(limits: GraphQLLimits): Plugin {
  const operations = operationsOf(limits)
  const httpOperations = new Attachment<HttpOperation>()
  const deniedByRequest = new WeakMap<Request, Operation[]>()
  let latestSchema: GraphQLSchema | undefined

  function run(executor: Executor, given: ExecutionArgs): Promise<ExecutorResult> {
    limits.apply(given.schema)
    const context = given.contextValue as object
    const operation = operations.create(given)
    let args = given
    // A context that is bound already is being reused, as by a resolver that runs its own query.
    if (operations.ofContext(context)) args = operations.bindToDocument(operation, given)
    else operations.bindToContext(operation, context)

    const running = runOperation(operation, args, executor)
    const http = httpOperations.get(context)
    if (http && !http.operation) {
      http.operation = operation
      http.args = args
      return running
    }
    // No later hook runs for this result, and a cache may store it as it is.
    return running.then((result) => reportCost(result, operation, true))
  }

  return {
    onSchemaChange({ schema }) {
      latestSchema = schema
    },

    // By now the other plugins have made their changes, and a wrong limit still stops the start-up.
    onYogaInit() {
      if (latestSchema) limits.apply(latestSchema)
    },

    onParams({ context }) {
      httpOperations.set(context, {})
    },

    onExecute({ executeFn, setExecuteFn }) {
      setExecuteFn((args) => run(executeFn, args))
    },

    onSubscribe({ subscribeFn, setSubscribeFn }) {
      setSubscribeFn((args) => run(subscribeFn, args))
    },

    // This hook runs after a response cache has stored the result, so the caller's own figures are
    // added here.
    onExecutionResult({ context, request, result, setResult }) {
      const { operation, args } = httpOperations.get(context) ?? {}
      if (!operation || !args || !result) return
      let final = reportCost(result as ExecutorResult, operation, false)
      if (!operation.denials.isEmpty) deniedByRequest.getOrInsert(request, []).push(operation)
      if (operation.failure || !operation.denials.isEmpty) {
        const node = getOperationAST(args.document, args.operationName)
        // Yoga itself ignores the status of an operation in a batch.
        final = withStatus(
          final,
          statusOf(operation, { schema: args.schema, node, isBatched: false }),
        )
      }
      setResult(final as typeof result)
    },

    onResultProcess({ request, result, resultProcessor }) {
      closeUnreadStreams(result, request, resultProcessor !== undefined)
    },

    onResponse({ request, response }) {
      for (const operation of deniedByRequest.get(request) ?? []) {
        setDenialHeaders(operation, response.headers)
      }
    },
  }
}
