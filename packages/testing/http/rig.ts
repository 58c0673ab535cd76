import { once } from 'node:events'
import { connect } from 'node:net'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { until } from '@rl/testing'
import { onTestFinished, vi } from 'vitest'
import type { HttpAdapter } from './adapter.js'
import { listen } from './client.js'

const REQUEST = 'GET / HTTP/1.1\r\nHost: localhost\r\n\r\n'

/**
 * Serves one middleware's options, or a stack of them. The default handler answers with the status
 * in the header `x-status`, or 200. `send(headers)` makes a request, and `seen.handled` counts those
 * that reached the handler.
 */
export async function serve(adapter: HttpAdapter, stack, { handler, trustsAll = false } = {}) {
  const seen = { arrived: 0, handled: 0, socket: undefined }
  const listener = await adapter.listener({
    stack: [stack].flat(),
    trustsAll,
    async handler(context) {
      seen.handled++
      const status = Number(adapter.header(context, 'x-status') ?? 200)
      return { status, body: 'ok', ...(await handler?.(context)) }
    },
  })
  const client = await listen((request, response) => {
    seen.arrived++
    seen.socket = request.socket
    listener(request, response)
  })

  /**
   * Sends requests on a connection of their own. The function it gives hangs up: by one of the
   * socket's methods, or by a CONNECT, which makes Node close the connection.
   */
  async function call(requests = 1) {
    const arrived = seen.arrived + requests
    const socket = connect(client.port, '127.0.0.1').on('error', () => {})
    socket.resume().write(REQUEST.repeat(requests))
    await until('the requests arrive', () => seen.arrived === arrived)
    const serverSide = seen.socket
    return async function hangUp(how = 'destroy') {
      const closed = once(serverSide, 'close').catch(() => {})
      if (how === 'CONNECT') socket.write('CONNECT localhost:1 HTTP/1.1\r\nHost: localhost\r\n\r\n')
      else socket[how]()
      await closed
      await turns()
    }
  }

  /** Sends a request and a reset together, so that the server reads it from a dead connection. */
  async function sendAndReset() {
    const socket = connect(client.port, '127.0.0.1').on('error', () => {})
    const accepted = once(client.server, 'connection')
    const [[serverSide]] = await Promise.all([accepted, once(socket, 'connect')])
    socket.write(REQUEST)
    socket.resetAndDestroy()
    await new Promise((resolve) => serverSide.once('close', resolve))
    await turns()
  }

  const send = (headers = {}, options = {}) => client('/', { headers, ...options })
  return Object.assign(send, { seen, call, sendAndReset, open: client.open })
}

/** Lets whatever needs no timer and no network run to its end. */
export async function turns() {
  for (let turn = 0; turn < 5; turn++) await nextTurn()
}

/** A promise that the test resolves by calling `open`. */
export function latch() {
  const { resolve: open, promise: opened } = Promise.withResolvers()
  return { open, opened }
}

/** The process's warnings until the test ends, which are then not printed. */
export function captureWarnings() {
  const warnings = []
  const spy = vi.spyOn(process, 'emitWarning').mockImplementation((text) => warnings.push(text))
  onTestFinished(() => spy.mockRestore())
  return warnings
}

export const forwardedFor = (addresses) => ({ 'x-forwarded-for': addresses })
