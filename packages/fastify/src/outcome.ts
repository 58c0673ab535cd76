// The gate sees a response end by itself. This tells it what only Fastify knows: that a handler
// threw, or that it has returned, after which Fastify sends nothing to a client that has left.
import { subscribe } from 'node:diagnostics_channel'
import {
  CLIENT_CLOSED_REQUEST,
  nodeConnection,
  releaseOnDisconnect,
  type Settle,
} from '@rl/core/http'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'

const settles = new WeakMap<FastifyRequest, Settle[]>()
const awaitedReplies = new WeakSet<FastifyReply>()
let isSubscribed = false

export function settleLater(request: FastifyRequest, reply: FastifyReply, settle: Settle): void {
  if (!settles.has(request)) noteWhenAwaited(reply)
  settles.getOrInsert(request, []).push(settle)
  if (isSubscribed) return
  // No hook runs for an async handler that returns nothing to a client that has left. Tracing
  // costs every route a little, so it starts with the first request that may need it.
  isSubscribed = true
  subscribe('tracing:fastify.request.handler:asyncEnd', (message) => {
    const { reply } = message as { reply: FastifyReply }
    if (!awaitedReplies.has(reply)) releaseOnDisconnect(reply.raw)
  })
}

/**
 * A handler that returns its reply says that it will send later. Older versions of Fastify resolve
 * that reply when the client leaves, which must not be taken for the end of the handler's work.
 */
function noteWhenAwaited(reply: FastifyReply): void {
  const { then } = reply
  // biome-ignore lint/suspicious/noThenProperty: a reply is a thenable already
  reply.then = (...callbacks) => {
    awaitedReplies.add(reply)
    then.apply(reply, callbacks)
  }
}

/** Ends the request of a client that has left, so that its handler does not run. */
export function drop(reply: FastifyReply): void {
  reply.code(CLIENT_CLOSED_REQUEST).hijack().raw.end()
}

export function addOutcomeHooks(app: FastifyInstance): void {
  // If the client left during an earlier hook, Fastify would wait for its body for ever, and the
  // request's slots would stay taken.
  app.addHook('preParsing', (request, reply, _payload, done) => {
    if (settles.has(request) && nodeConnection.isGone(request.raw)) drop(reply)
    else done()
  })
  app.addHook('onError', async (request) => {
    await Promise.all(settles.get(request)?.map((settle) => settle({ threw: true })) ?? [])
  })
  app.addHook('onSend', (_request, reply, _payload, done) => {
    releaseOnDisconnect(reply.raw)
    done()
  })
}
