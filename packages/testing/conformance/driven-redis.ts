import { createHash } from 'node:crypto'
import { createRedisStore, type RedisTransport } from '@rl/core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import type { Client, Connection, RedisCluster, RedisServer } from '../src/index.js'
import type { OpenStore } from './rig.js'

const realClock = 'local now = math.floor(micros / 1000)'
const drivenClock = "local now = struct.unpack('<d', ARGV[1], #ARGV[1] - 7)"
const unknownSha = '0'.repeat(40)

const sha = (script: string) => createHash('sha1').update(script).digest('hex')

const patchedShas = new Map<string, string>()

function patch(script: string) {
  expect(script.split(realClock), 'the script reads the time once').toHaveLength(2)
  const patched = script.replace(realClock, drivenClock)
  patchedShas.set(sha(script), sha(patched))
  return patched
}

/**
 * Runs the real script with one line changed, so that it reads `now` from the end of its argument.
 * Deadlines still use the server's clock.
 */
function driveClock(transport: RedisTransport, now: () => number): RedisTransport {
  return {
    isCluster: transport.isCluster,
    send(command, script, keys, argument) {
      const time = Buffer.alloc(8)
      time.writeDoubleLE(now())
      const body = command === 'eval' ? patch(script) : (patchedShas.get(script) ?? unknownSha)
      return transport.send(command, body, keys, Buffer.concat([argument, time]))
    },
  }
}

export interface RedisSetup {
  start(): Promise<RedisServer | RedisCluster>
  client: Client
  transport(client): RedisTransport
}

/**
 * Keeps a server or Cluster running for the enclosing suite. Each store that `open` makes has a
 * prefix of its own, and any error that it reports fails the test.
 */
export function drivenRedis({ start, client, transport }: RedisSetup) {
  let target: RedisServer | RedisCluster
  let connection: Connection
  let opened = 0

  beforeAll(async () => {
    target = await start()
    connection = await client.connect(target)
  })

  afterAll(async () => {
    await connection?.close()
    await target?.stop()
  })

  const prefix = () => `rl${opened}`
  const nodes = () => ('primaries' in target ? target.primaries : [target])

  /** One more store on the latest one's keys, as another process would have. */
  const join: OpenStore = (now) => {
    const errors: unknown[] = []
    onTestFinished(() => expect(errors).toEqual([]))
    return createRedisStore(driveClock(transport(connection.client), now), {
      prefix: prefix(),
      timeout: '30s',
      onError: (error) => errors.push(error),
    })
  }

  const open: OpenStore = (now) => {
    opened++
    return join(now)
  }

  /** The latest store's keys with their nodes, apart from the markers of its calls. */
  async function stored() {
    const perNode = nodes().map(async (node) => {
      const keys = await node.call<string[]>('KEYS', `${prefix()}:*`)
      return keys.filter((key) => !key.includes(':~call:')).map((key) => ({ key, node }))
    })
    return (await Promise.all(perNode)).flat()
  }

  return { open, join, stored, prefix, nodes, client: () => connection.client }
}

export type DrivenRedis = ReturnType<typeof drivenRedis>
