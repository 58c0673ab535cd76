import type { IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'

const closings = new WeakMap<Socket, AbortSignal>()

/** Whether the client has hung up. Stand-in sockets, as serverless hosts make, count as open. */
export function isGone({ socket, httpVersionMajor }: IncomingMessage): boolean {
  // An HTTP/2 stream is not writable from the start if its method is HEAD.
  return httpVersionMajor === 2 ? socket.destroyed : socket.writable === false
}

/** Whether a socket lacks an address because it was reset, rather than by being a Unix socket. */
export function hasLostAddress(request: IncomingMessage): boolean {
  return isGone(request) || request.socket.localAddress !== undefined
}

/** Runs `work` with a signal that aborts on a disconnect. Gives `undefined` if the client left. */
export async function whileConnected<Result>(
  request: IncomingMessage,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  if (isGone(request)) return undefined
  const signal = closingOf(request.socket)
  try {
    const result = await work(signal)
    return isGone(request) ? undefined : result
  } catch (error) {
    if (signal.aborted && error === signal.reason) return undefined
    throw error
  }
}

/** It follows the socket, because a pipelined response that is still queued gets no `close`. */
function closingOf(socket: Socket): AbortSignal {
  const known = closings.get(socket)
  if (known) return known
  const controller = new AbortController()
  socket.once?.('close', () => controller.abort())
  closings.set(socket, controller.signal)
  return controller.signal
}
