import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { Runner } from '../runner.js'

const REQUESTS = join(import.meta.dirname, '../../../requests.lua')
const CONNECTIONS = 256
const GENTLE_CONNECTIONS = 16
const GENTLE_REQUESTS = 5000
const WARM_UP_REQUESTS = 10_000
/** A timing begins this long after wrk has resumed. */
const SETTLE_MS = 10

/**
 * Serves an app to wrk, whose requests come from 10,000 addresses with an API key each. One wrk
 * serves all the rounds and is suspended between them, while the server takes the time itself. So
 * no figure includes the opening of connections, or the compiler's work on code that closes them.
 */
export async function underWrk(app: RequestListener, isLimited: boolean): Promise<Runner> {
  let requests = 0
  // Requests arrive in waves, one from each connection, so a timing spans whole waves.
  let onWave = () => {}
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    if (++requests % CONNECTIONS === 0) onWave()
    app(request, response)
  }).listen({ port: 0, host: '127.0.0.1', backlog: 2 * CONNECTIONS })
  await once(server, 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`

  /** Resolves at the first wave of which `isDue` holds. */
  function wave(isDue: () => boolean) {
    return new Promise<{ requests: number; time: number }>((resolve) => {
      onWave = () => isDue() && resolve({ requests, time: performance.now() })
    })
  }

  // V8 judges in a young process whether the objects from each line of code live long. If the
  // first requests come all at once and wait for Redis, a collection may find every one of them
  // alive, and from then on requests are allocated in the old generation, at a high cost. That can
  // befall any limiter, by chance. So traffic starts gently, as it does on a real server.
  const gentle = startWrk(url, GENTLE_CONNECTIONS)
  await gentle.during(wave(() => requests >= GENTLE_REQUESTS))
  await gentle.stop()
  const wrk = startWrk(url, CONNECTIONS)
  await wrk.during(wave(() => requests >= GENTLE_REQUESTS + WARM_UP_REQUESTS))

  async function time(durationMs: number) {
    const settledAt = performance.now() + SETTLE_MS
    const start = await wave(() => performance.now() >= settledAt)
    const end = await wave(() => performance.now() >= start.time + durationMs)
    const count = end.requests - start.requests
    return { count, micros: (1000 * (end.time - start.time)) / count }
  }

  return {
    run: (durationMs) => wrk.during(time(durationMs)),
    async audit() {
      await wrk.stop()
      const headers = { 'x-forwarded-for': '10.0.0.1', 'x-api-key': 'k' }
      const response = await fetch(url, { headers })
      const hasQuota = [...response.headers.keys()].some((name) => name.includes('ratelimit'))
      if (hasQuota !== isLimited || (await response.text()) !== 'ok') {
        throw new Error('The app does not answer as its entry says')
      }
    },
  }
}

function startWrk(url: string, connections: number) {
  const options = ['-t1', `-c${connections}`, '-d1h', '-s', REQUESTS]
  const exited = promisify(execFile)('wrk', [...options, url])
  const { child } = exited
  process.on('exit', () => child.kill('SIGKILL'))

  return {
    /** Lets wrk run until `work` is done. */
    async during<Result>(work: Promise<Result>): Promise<Result> {
      child.kill('SIGCONT')
      const result = await Promise.race([work, exited.then(() => undefined)])
      child.kill('SIGSTOP')
      if (result === undefined) throw new Error(`wrk ended early:\n${(await exited).stdout}`)
      return result
    },
    /** Ends wrk, and throws if any of its requests failed. */
    async stop(): Promise<void> {
      child.kill('SIGCONT')
      // The signal may reach wrk's worker thread and leave its main one asleep, so it is repeated.
      const interrupts = setInterval(() => child.kill('SIGINT'), 20)
      const { stdout } = await exited.finally(() => clearInterval(interrupts))
      if (!stdout.endsWith('failures: 0\n')) throw new Error(`Requests failed:\n${stdout}`)
    },
  }
}
