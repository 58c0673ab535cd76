import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { host } from './port.js'

/** A TCP proxy in front of one server. */
export interface TcpProxy {
  readonly port: number
  readonly url: string
  /** Discards the next reply and cuts its connection, then resolves. The command has run. */
  loseReply(): Promise<void>
  /** Cuts every open connection. New ones are accepted. */
  drop(): void
  /** Cuts every open connection, and every new one until `unblock`. */
  block(): void
  unblock(): void
  stop(): Promise<void>
}

/**
 * Starts a proxy that adds `delayMs` in each direction, so a round trip takes twice that longer.
 *
 * @example
 * const proxy = await startProxy(await startRedis(), { delayMs: 1 })
 * const client = new Redis(proxy.url)
 */
export async function startProxy(
  target: { port: number },
  { delayMs = 0 }: { delayMs?: number } = {},
): Promise<TcpProxy> {
  const cuts = new Set<() => void>()
  const losses: (() => void)[] = []
  let blocked = false
  // Timers of one length fire in the order they were set, so the stream keeps its order.
  const later = (action: () => void) => (delayMs > 0 ? setTimeout(action, delayMs) : action())

  function relay(client: Socket): void {
    if (blocked) {
      client.destroy()
      return
    }
    const server = connect({ port: target.port, host, noDelay: true })
    const cut = () => {
      cuts.delete(cut)
      client.destroy()
      server.destroy()
    }
    cuts.add(cut)
    client.on('data', (chunk) => later(() => server.write(chunk)))
    server.on('data', (chunk) => {
      const lost = losses.shift()
      if (!lost) return later(() => client.write(chunk))
      cut()
      lost()
    })
    for (const socket of [client, server]) socket.on('error', cut).on('close', () => later(cut))
  }

  const listener = createServer({ noDelay: true }, relay).listen(0, host)
  await once(listener, 'listening')
  const { port } = listener.address() as AddressInfo
  const drop = () => {
    for (const cut of cuts) cut()
  }

  return {
    port,
    url: `redis://${host}:${port}`,
    loseReply: () => new Promise((resolve) => losses.push(resolve)),
    drop,
    block() {
      blocked = true
      drop()
    },
    unblock() {
      blocked = false
    },
    async stop() {
      drop()
      await once(listener.close(), 'close')
    },
  }
}
