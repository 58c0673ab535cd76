import type { BaseContext, GraphQLRequestContext } from '@apollo/server'
import { GraphQLError } from 'graphql'
import type { CostReport } from '../cost/budget.js'
import { isSubgraph } from '../fields/targets.js'
import { retrySeconds } from '../operation/errors.js'
import type { Operation } from '../operation/operation.js'

type Request = GraphQLRequestContext<BaseContext>

/**
 * The operations of a batch share one status, so a retry would repeat those that ran. A gateway
 * drops a subgraph's response, errors and all, on any status outside 2xx.
 */
function ownsStatus({ requestIsBatched, schema }: Request): boolean {
  return !requestIsBatched && !isSubgraph(schema)
}

function denialStatus({ isOverLimit }: Operation): number {
  return isOverLimit ? 429 : 503
}

/** For an operation that the budget stops. A fault in the server's own code stays Apollo's 500. */
export function setRefusalStatus(request: Request, operation: Operation, error: unknown): void {
  const { http } = request.response
  if (!ownsStatus(request)) http.status ??= 200
  else if (operation.isDenied) http.status = denialStatus(operation)
  else if (error instanceof GraphQLError) http.status = 400
}

export function reportDenials(request: Request, operation: Operation): void {
  const { http } = request.response
  http.headers.set('cache-control', 'no-store')
  if (operation.retryAfterMs !== undefined) {
    const earlier = Number(http.headers.get('retry-after')) || 0
    http.headers.set('retry-after', String(Math.max(earlier, retrySeconds(operation.retryAfterMs))))
  }
  const ranNothing = request.operation && operation.deniedEveryRoot(request.operation)
  if (ranNothing && ownsStatus(request)) http.status = denialStatus(operation)
}

export function reportCost(request: Request, report: CostReport): void {
  const { body } = request.response
  if (!body) return
  const result = body.kind === 'single' ? body.singleResult : body.initialResult
  const { throttleStatus: _, ...impersonal } = report
  const cost = isPublic(request, Boolean(result.errors)) ? impersonal : report
  result.extensions = { ...result.extensions, cost }
}

/** Errors cancel Apollo's own policy, but not a header that another plugin has set. */
function isPublic({ overallCachePolicy, response }: Request, hasErrors: boolean): boolean {
  if (!hasErrors && overallCachePolicy.policyIfCacheable()?.scope === 'PUBLIC') return true
  const header = response.http.headers.get('cache-control') ?? ''
  // A lifetime alone lets a shared cache store it, and `private="…"` holds back only some headers.
  return /public|max-?age/i.test(header) && !/no-store|private(?!=)/i.test(header)
}
