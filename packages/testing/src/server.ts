import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Redis } from 'ioredis'
import { requireRedisServer } from './binary.js'
import { host, reservePort } from './port.js'
import { afterExit, launch, type ServerProcess } from './process.js'

/** One server process, with a port and a data folder that last until `stop`. */
export interface RedisServer {
  readonly port: number
  readonly url: string
  /** Runs one command on a connection of its own, and gives the RESP2 reply. */
  call<Reply = unknown>(command: string, ...args: (string | number | Buffer)[]): Promise<Reply>
  /** Suspends the process. Its sockets stay open. */
  freeze(): void
  thaw(): void
  /** Ends the process as a crash would. */
  kill(): Promise<void>
  /** Kills the process if it runs, and starts it on the same port and data. */
  restart(): Promise<void>
  stop(): Promise<void>
}

/** Starts the server program with a configuration file, which Sentinel needs and rewrites. */
export async function startServer(config: string[], args: string[], ready: RegExp) {
  const program = requireRedisServer()
  const { port, release } = await reservePort()
  const folder = await mkdtemp(join(tmpdir(), 'rl-redis-'))
  const sweeper = afterExit('rm -rf', folder)
  const file = join(folder, 'server.conf')
  const lines = [`port ${port}`, `bind ${host}`, `dir ${JSON.stringify(folder)}`, ...config]
  await writeFile(file, `${lines.join('\n')}\n`)

  let running: ServerProcess | undefined
  let stopping: Promise<void> | undefined

  const server: RedisServer = {
    port,
    url: `redis://${host}:${port}`,
    async call<Reply>(command: string, ...values: (string | number | Buffer)[]) {
      const options = { protocol: 2, enableReadyCheck: false, retryStrategy: null } as const
      const client = new Redis(port, host, options).on('error', () => {})
      try {
        return (await client.call(command, ...values)) as Reply
      } finally {
        if (client.status !== 'end') client.disconnect()
      }
    },
    freeze: () => running?.signal('SIGSTOP'),
    thaw: () => running?.signal('SIGCONT'),
    kill: async () => running?.kill(),
    async restart() {
      await server.kill()
      if (stopping) throw new Error('A stopped server cannot restart')
      running = await launch(program, [file, ...args], ready)
    },
    stop() {
      stopping ??= server.kill().then(async () => {
        await rm(folder, { recursive: true, force: true, maxRetries: 3 })
        sweeper.cancel()
        release()
      })
      return stopping
    },
  }

  await server.restart().catch(async (error: unknown) => {
    await server.stop()
    throw error
  })
  return server
}

/**
 * Starts a Redis on a free loopback port, with no persistence unless `args` asks for it.
 *
 * @example
 * const server = await startRedis({ args: ['--appendonly', 'yes'] })
 * await server.restart()
 */
export function startRedis({ args = [] }: { args?: string[] } = {}): Promise<RedisServer> {
  // After a diskless sync, a replica that says it is up may get no writes for another second.
  return startServer(['save ""', 'repl-diskless-sync no'], args, /ready to accept conn/i)
}
