import type { GraphQLFieldResolver } from 'graphql'
import type { Budget, PriceOperation } from '../cost/budget.js'
import type { CostReport, Reservation, WorkDone } from '../cost/reservation.js'
import { Denials } from './denials.js'
import { OpenStreams } from './open-streams.js'

export type Resolver = GraphQLFieldResolver<unknown, unknown, Record<string, unknown>>

/** What the server would call for a field with no resolver. */
export interface DefaultResolvers {
  readonly fieldResolver?: Resolver | null
  readonly subscribeFieldResolver?: Resolver | null
}

/**
 * One query, mutation or subscription, from before it is executed until its response is complete.
 *
 * It depends on no executor. Whoever runs the operation calls `reserve` first and `finish`
 * afterwards. In between, the guards in front of the resolvers note their denials here.
 */
export class Operation {
  readonly denials = new Denials()
  readonly openStreams = new OpenStreams()
  /** The budget has let it through. */
  isAdmitted = false
  /** What stopped it before execution: the budget's refusal, or a fault in the server's code. */
  failure: { readonly error: unknown } | undefined
  /** Known once it is settled. */
  costReport: CostReport | undefined
  private reservation: Reservation | undefined

  constructor(
    readonly defaultResolvers: DefaultResolvers,
    private readonly budget: Budget | undefined,
  ) {}

  get hasBudget(): boolean {
    return this.budget !== undefined
  }

  /** Charges the estimate. It rejects with the error to send if the operation must not run. */
  async reserve(context: unknown, price: PriceOperation): Promise<void> {
    if (!this.budget) return
    try {
      const { isAdmitted, reservation, refusal, denial } = await this.budget.reserve(context, price)
      if (denial) this.denials.add(denial)
      if (refusal) throw refusal
      this.isAdmitted = isAdmitted
      this.reservation = reservation
    } catch (error) {
      this.failure = { error }
      throw error
    }
  }

  /**
   * Call it when the response is over, however it ended. The first call corrects the charge to the
   * cost of the work done.
   */
  finish(work: WorkDone): Promise<void> | undefined {
    this.openStreams.close()
    const { reservation } = this
    this.reservation = undefined
    return reservation?.settle(work).then((report) => {
      this.costReport = report
    })
  }
}
