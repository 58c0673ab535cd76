import type { IncomingMessage } from 'node:http'
import { RateLimitError } from '@rl/core'
import type { FetchSource } from '@rl/core/fetch'
import { nodeConnection } from '@rl/core/http'
import type { Context } from 'hono'
import type { GetConnInfo } from 'hono/conninfo'

/** How the gate reads Hono's context. */
export function sourceOf(getConnInfo: GetConnInfo | undefined): FetchSource<Context> {
  return {
    header: proxyHeader,
    method: (c) => c.req.method,
    signal,
    peerAddress: getConnInfo && ((c) => peerAddress(c, getConnInfo)),
    hasLostAddress,
    peerOption: "your runtime's getConnInfo",
  }
}

/** Node's own request, if the app is served by `@hono/node-server`. */
function nodeRequest(c: Context): IncomingMessage | undefined {
  const incoming: IncomingMessage | undefined = c.env?.incoming
  return incoming?.socket ? incoming : undefined
}

/** What the proxy wrote on the connection. On Node, that spares the making of a `Headers` object. */
function proxyHeader(c: Context, name: string): string | undefined {
  const value = nodeRequest(c)?.headers?.[name]
  return typeof value === 'string' ? value : c.req.header(name)
}

/** On Node, the request's own signal misses a client that left early or pipelined its requests. */
function signal(c: Context): AbortSignal {
  const request = nodeRequest(c)
  return request ? nodeConnection.disconnectSignal(request) : c.req.raw.signal
}

/** A socket that knows its peer has lost nothing: the app just did not pass `getConnInfo`. */
function hasLostAddress(c: Context): boolean {
  const request = nodeRequest(c)
  if (!request || request.socket.remoteAddress !== undefined) return false
  return nodeConnection.hasLostAddress(request)
}

function peerAddress(c: Context, getConnInfo: GetConnInfo): string | undefined {
  try {
    return getConnInfo(c).remote.address
  } catch (error) {
    // `app.request()`, which tests use, has neither a connection nor an environment.
    if (c.env === undefined) return undefined
    const message =
      `getConnInfo failed: ${error}. Pass the one for the runtime that serves the app. ` +
      "In a test that gives app.request an env, pass () => ({ remote: { address: '192.0.2.1' } })."
    throw new RateLimitError('NO_CLIENT_ADDRESS', message)
  }
}
