import { Buffer } from 'node:buffer'
import type { Writable } from 'node:stream'

/** A script call as ioredis holds it. Its `args` are ready to send, with any key prefix applied. */
interface ScriptCommand {
  readonly name: string
  readonly args: (string | Buffer)[]
  toWritable(socket: Writable): string | Buffer
}

/**
 * A view of the client whose script calls are cheap to write. The client is unchanged.
 *
 * The calls leave at once, even under auto-pipelining: each is a batch already. On a Cluster,
 * iovalkey and ioredis before 5.11 would also route such a pipeline by the script's hash.
 */
export function withFastWrites(client: { isCluster: boolean; options: object }): object {
  const write = client.isCluster ? encodeForSharedWrite : encode
  function sendCommand(command: ScriptCommand) {
    command.toWritable = write
    return (client as unknown as { sendCommand(command: object): unknown }).sendCommand(command)
  }
  const options = Object.create(client.options, { enableAutoPipelining: { value: false } })
  return Object.create(client, { sendCommand: { value: sendCommand }, options: { value: options } })
}

/** A store sends the batches of many tags in one go. Those for one node then share a system call. */
function encodeForSharedWrite(this: ScriptCommand, socket: Writable): string | Buffer {
  if (socket.writableCorked === 0) {
    socket.cork()
    // Not `process.nextTick` or `queueMicrotask`, which Jest's fake timers hold back.
    Promise.resolve().then(() => socket.uncork())
  }
  return encode.call(this, socket)
}

/**
 * When a command has a binary argument, ioredis measures each of its other arguments three times and
 * writes it on its own. For a batch's keys, that is a quarter of all that a check costs this process.
 */
function encode(this: ScriptCommand, socket: Writable): string | Buffer {
  return encodeAscii(this) ?? Object.getPrototypeOf(this).toWritable.call(this, socket)
}

/** Gives undefined unless all but the last argument are ASCII, whose length is its size in bytes. */
function encodeAscii({ name, args }: ScriptCommand): Buffer | undefined {
  const binary = args[args.length - 1] as Buffer
  let text = `*${args.length + 1}\r\n$${name.length}\r\n${name}\r\n`
  for (let index = 0; index < args.length - 1; index++) {
    const arg = args[index]
    if (typeof arg !== 'string') return undefined
    text += `$${arg.length}\r\n${arg}\r\n`
  }
  text += `$${binary.length}\r\n`
  if (Buffer.byteLength(text) !== text.length) return undefined

  const bytes = Buffer.allocUnsafe(text.length + binary.length + 2)
  bytes.set(binary, bytes.write(text, 'latin1'))
  bytes[bytes.length - 2] = 13
  bytes[bytes.length - 1] = 10
  return bytes
}
