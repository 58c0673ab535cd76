import { randomInt } from 'node:crypto'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { createServer } from 'node:net'

export const host = '127.0.0.1'

const clusterBusOffset = 10_000

async function assertFree(port: number): Promise<void> {
  const listener = createServer().listen(port, host)
  await once(listener, 'listening')
  await once(listener.close(), 'close')
}

/**
 * Reserves a TCP port, and its cluster bus port, until `release` or the end of the process.
 *
 * A killed server must find its port free when it restarts, and its clients must not reach another
 * test's server meanwhile. So ports come from below the range that the system hands out, and the
 * UDP port of the same number is held as a lock between processes.
 */
export async function reservePort(): Promise<{ port: number; release(): void }> {
  for (let attempt = 1; ; attempt++) {
    const port = randomInt(10_000, 20_000)
    const lock = createSocket('udp4')
    try {
      await once(lock.bind({ port, address: host, exclusive: true }), 'listening')
      await assertFree(port)
      await assertFree(port + clusterBusOffset)
      lock.unref()
      return { port, release: () => void lock.close() }
    } catch (cause) {
      lock.close()
      if (attempt === 100) throw new Error(`Found no free port on ${host}`, { cause })
    }
  }
}
