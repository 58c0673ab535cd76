// When a command has a binary argument, ioredis measures each of its other arguments three times and
// writes it on its own. For a batch's keys, that is a quarter of all that a check costs this process.
import { Buffer } from 'node:buffer'

/** A script call as ioredis holds it. Its `args` are ready to send, with any key prefix applied. */
interface ScriptCommand {
  readonly name: string
  readonly args: (string | Buffer)[]
  toWritable(socket: object): string | Buffer
}

/** A view of the client whose script calls encode their text in one piece. The client is unchanged. */
export function withFastEncoding(client: object): object {
  function sendCommand(command: ScriptCommand) {
    command.toWritable = toWritable
    return (client as { sendCommand(command: ScriptCommand): unknown }).sendCommand(command)
  }
  return Object.create(client, { sendCommand: { value: sendCommand } })
}

function toWritable(this: ScriptCommand, socket: object): string | Buffer {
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
