import { once } from 'node:events'
import { createServer } from 'node:net'
import { HOST } from '../settings.js'

const DEFAULT_PORT = 3000
const ANY_PORT = 0

/** A busy default gives way to any free port. A port that was asked for is never swapped. */
export async function choosePort(asked: number | undefined): Promise<number> {
  const port = asked ?? DEFAULT_PORT
  try {
    const trial = createServer().listen(port, HOST)
    await once(trial, 'listening')
    trial.close()
    return port
  } catch (error) {
    if (asked === undefined) return ANY_PORT
    const { code } = error as NodeJS.ErrnoException
    const trouble = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${code})`
    throw new Error(`Port ${port} ${trouble}. Set PORT to another, or unset it to get a free one.`)
  }
}
