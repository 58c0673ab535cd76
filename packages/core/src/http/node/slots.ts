// A concurrency slot is held until the handler has ended the response. Node has no event for that:
// `finish` never comes once the client has left, and `close` comes while the handler still works.
// So a slot is released at the first of these:
// - The handler calls `end` or `destroy` on the response, or destroys the socket.
// - The response is fed by `pipe` or `pipeline`, which will never end it: the source failed, or the
//   client left.
// - The client has left, and the adapter has said that the handler has returned.
// - The adapter has said that the handler threw.
import { errorMonitor } from 'node:events'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { disconnectSignal, isGone, wasClosedByApp } from './connection.js'

/** The slots that all the gates on one response hold. */
interface Slots {
  releases: (() => unknown)[]
  releaseAll(): void
  releaseOnDisconnect(): void
}

const SLOTS = Symbol.for('rl.http.slots')

type Response = ServerResponse & { [SLOTS]?: Slots }

/** Calls `release` once, when the handler has ended the response. */
export function holdUntilEnded(
  request: IncomingMessage,
  response: Response,
  release: () => unknown,
): void {
  // Something else, such as a timeout middleware, may have answered during the check.
  if (response.writableEnded) return void release()
  if (response[SLOTS]?.releases.length) response[SLOTS].releases.push(release)
  else response[SLOTS] = watch(request, response, [release])
}

/**
 * Says that the handler has returned its result, so that from now on a disconnect frees the
 * request's concurrency slots. It does nothing if the request holds none.
 *
 * @example
 * app.addHook('onSend', async (request, reply) => releaseOnDisconnect(reply.raw))
 */
export function releaseOnDisconnect(response: ServerResponse): void {
  ;(response as Response)[SLOTS]?.releaseOnDisconnect()
}

export function releaseNow(response: Response): void {
  response[SLOTS]?.releaseAll()
}

function watch(request: IncomingMessage, response: Response, releases: Slots['releases']): Slots {
  const signal = disconnectSignal(request)
  // An upgraded connection, such as a WebSocket, has no response to end. It ends with its socket.
  let endsOnDisconnect = Reflect.get(request, 'upgrade') === true

  function releaseAll() {
    signal.removeEventListener('abort', onDisconnect)
    for (const release of releases.splice(0)) release()
  }

  function releaseOnDisconnect() {
    endsOnDisconnect = true
    if (isGone(request)) releaseAll()
  }

  function onDisconnect() {
    if (endsOnDisconnect) return releaseAll()
    // A pipelined response has no socket while it is queued, and what befalls the socket is not
    // its handler's doing. Nor is it under HTTP/2, where other requests share the socket.
    if (request.httpVersionMajor === 2 || !response.socket) return
    if (wasClosedByApp(request)) releaseAll()
    // Express destroys the socket when a handler fails after it has begun its response.
    else onCall(request.socket, 'destroy', releaseAll)
  }

  signal.addEventListener('abort', onDisconnect)
  onCall(response, 'end', releaseAll)
  onCall(response, 'destroy', () => {
    // Node itself destroys the queued responses of a connection, just before it tells of its close.
    const isNodesDoing = !response.socket && isGone(request) && !signal.aborted
    if (!isNodesDoing) releaseAll()
  })
  response.on('pipe', (source) => {
    source.once(errorMonitor, releaseAll)
    releaseOnDisconnect()
  })
  response.on('unpipe', () => {
    // A handler that pipes with `end: false` goes on working after its stream is through.
    if (!isGone(request)) endsOnDisconnect = false
  })
  // `pipeline` emits no `pipe` for a web stream or a generator. It stops listening for `drain` once
  // it has given up on the response and closed its source.
  response.on('removeListener', (event) => event === 'drain' && isGone(request) && releaseAll())
  // This catches code that took hold of `end` before it was watched.
  response.prependListener('finish', () => isGone(request) || releaseAll())
  return { releases, releaseAll, releaseOnDisconnect }
}

type Method = (...args: unknown[]) => unknown

/**
 * Calls `listener` whenever a method is called. Later middleware may replace the method, as
 * compression does with `end`, and then never call the original for a client that has left. So a
 * replacement is watched too.
 */
function onCall(target: object, name: string, listener: () => void): void {
  const watched = (method: Method): Method =>
    function (this: unknown, ...args) {
      listener()
      return method.apply(this, args)
    }
  let current = watched(Reflect.get(target, name))
  Object.defineProperty(target, name, {
    configurable: true,
    get: () => current,
    set(method: Method) {
      current = watched(method)
    },
  })
}
