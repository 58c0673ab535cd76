import { createHash } from 'node:crypto'
import { createRedisStore, type RedisStoreOptions, type RedisTransport } from '@rl/core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import type { Client, Connection, RedisCluster, RedisServer } from '../src/index.js'

/** As this release spells it, or an earlier one. */
const realClock = /local now = (?:\(micros - micros % 1000\) \/ 1000|math\.floor\(micros \/ 1000\))/
const drivenClock = `local drivenMicros, now = struct.unpack('<dd', ARGV[1], #ARGV[1] - 15)
  if drivenMicros > 0 then micros = drivenMicros end`

/**
 * A bucket's expiry can decide a check, so the script sees no bucket that has expired by the driven
 * clock. Redis 6.2 has no PEXPIRETIME, and PTTL gives the exact time only within one millisecond.
 */
const hideExpiredBuckets = `local server = redis
  local function realNow()
    local time = server.call('TIME')
    return time[1] * 1000 + math.floor(time[2] / 1000)
  end
  local function hasExpired(key)
    if not string.find(key, ':[tq]%d+%l+:') then return false end
    local before, leftMs, after = realNow(), server.call('PTTL', key), realNow()
    if before ~= after then return hasExpired(key) end
    return leftMs >= 0 and before + leftMs < struct.unpack('<d', ARGV[1], #ARGV[1] - 7)
  end
  local redis = { pcall = server.pcall, error_reply = server.error_reply }
  function redis.call(command, ...)
    local result = server.call(command, ...)
    if command ~= 'MGET' and command ~= 'EXISTS' then return result end
    for index, key in ipairs({ ... }) do
      if hasExpired(key) then
        if command == 'MGET' then result[index] = false else result = result - 1 end
      end
    end
    return result
  end
`
const unknownSha = '0'.repeat(40)

const sha = (script: string) => createHash('sha1').update(script).digest('hex')

/** Gives a wrapper of transports, through which Redis runs every script as `edit` changes it. */
export function editScripts(edit: (script: string) => string) {
  const editedShas = new Map<string, string>()
  return (transport: RedisTransport): RedisTransport => ({
    ...transport,
    send(command, script, keys, argument) {
      if (command === 'evalsha') {
        return transport.send(command, editedShas.get(script) ?? unknownSha, keys, argument)
      }
      const edited = edit(script)
      editedShas.set(sha(script), sha(edited))
      return transport.send(command, edited, keys, argument)
    },
  })
}

const readTimeFromArgument = editScripts((script) => {
  expect(script.split(realClock), 'the script reads the time once').toHaveLength(2)
  return hideExpiredBuckets + script.replace(realClock, drivenClock)
})

/**
 * Runs the real script so that it reads `now` from the end of its argument, and buckets expire by it.
 * Deadlines still use the server's clock, unless `micros` is given.
 */
function driveClock(
  transport: RedisTransport,
  now: () => number,
  micros = () => 0,
): RedisTransport {
  const edited = readTimeFromArgument(transport)
  return {
    ...transport,
    send(command, script, keys, argument) {
      const time = Buffer.alloc(16)
      time.writeDoubleLE(micros())
      time.writeDoubleLE(now(), 8)
      return edited.send(command, script, keys, Buffer.concat([argument, time]))
    },
  }
}

interface JoinOptions extends RedisStoreOptions {
  /** Stands in for the server's time in microseconds. Refunds need it to rise with every call. */
  micros?(): number
  /** Comes between the store and its client. */
  wrap?(transport: RedisTransport): RedisTransport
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
  function join(
    now: () => number,
    { wrap = (inner) => inner, micros, ...options }: JoinOptions = {},
  ) {
    const errors: unknown[] = []
    onTestFinished(() => expect(errors).toEqual([]))
    return createRedisStore(wrap(driveClock(transport(connection.client), now, micros)), {
      prefix: prefix(),
      timeout: '30s',
      onError: (error) => errors.push(error),
      ...options,
    })
  }

  function open(now: () => number, options?: JoinOptions) {
    opened++
    return join(now, options)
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
