import {
  type ExecutionArgs,
  type ExecutionResult,
  execute,
  GraphQLError,
  getOperationAST,
  locatedError,
  subscribe,
} from 'graphql'
import type { Budget, Reservation } from '../cost/budget.js'
import type { Awaitable } from './awaitable.js'
import { Operation, type Operations } from './operation.js'

export type SubscribeResult = Awaited<ReturnType<typeof subscribe>>

/** graphql's `execute` and `subscribe`, behind the budget if there is one. */
export class Runner {
  constructor(
    private readonly operations: Operations,
    private readonly budget: Budget | undefined,
  ) {}

  execute(args: ExecutionArgs): Promise<ExecutionResult> {
    return this.run(args, async (admitted, reservation) => {
      const result = await execute(admitted)
      const cost = await reservation?.settle(result)
      return cost ? { ...result, extensions: { ...result.extensions, cost } } : result
    })
  }

  /** The estimate for one event is charged on subscribing, and kept. */
  subscribe(args: ExecutionArgs): Promise<SubscribeResult> {
    return this.run<SubscribeResult>(args, (admitted) => subscribe(admitted))
  }

  private async run<Result>(
    args: ExecutionArgs,
    start: (args: ExecutionArgs, reservation?: Reservation) => Awaitable<Result>,
  ): Promise<Result | ExecutionResult> {
    const shared = getOperationAST(args.document, args.operationName)
    // Resolvers find their operation by this copy, since calls may share a document and a context.
    const node = shared && { ...shared }
    if (!node) return start(args)
    const definitions = args.document.definitions.map((each) => (each === shared ? node : each))
    const operation = new Operation(args)
    this.operations.set(node, operation)

    let reservation: Reservation | undefined
    try {
      reservation = await this.budget?.reserve(operation, node, args)
    } catch (error) {
      return { errors: [error instanceof GraphQLError ? error : locatedError(error, node)] }
    }
    return start({ ...args, document: { ...args.document, definitions } }, reservation)
  }
}
