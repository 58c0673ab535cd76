import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Socket } from 'node:net'

/**
 * Runs a shell command when this process ends, however it ends, unless it is cancelled first.
 * Exit handlers miss SIGKILL; a shell in a session of its own always sees its input close.
 */
export function afterExit(command: string, argument: string): { cancel(): void } {
  const watcher = spawn('/bin/sh', ['-c', `read _; ${command} "$0"`, argument], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  watcher.unref()
  ;(watcher.stdin as Socket).unref()
  return { cancel: () => void watcher.kill('SIGKILL') }
}

export interface ServerProcess {
  signal(name: NodeJS.Signals): void
  kill(): Promise<void>
}

/**
 * Starts a program and resolves once its own output matches `ready`. It neither holds this process
 * open nor outlives it.
 */
export async function launch(program: string, args: string[], ready: RegExp) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] })
  await once(child, 'spawn')
  const reaper = afterExit('kill -9', String(child.pid))
  const exited = once(child, 'exit').then(reaper.cancel)
  const outputs = [child.stdout, child.stderr] as Socket[]

  await new Promise<void>((resolve, reject) => {
    let log = ''
    const read = (chunk: Buffer) => {
      log += chunk
      if (ready.test(log)) resolve()
    }
    for (const output of outputs) output.on('data', read)
    child.once('close', () => reject(new Error(`${program} ended before it was ready:\n${log}`)))
  })
  for (const output of outputs) output.removeAllListeners('data').resume().unref()
  child.unref()

  return {
    signal: (name) => void child.kill(name),
    kill() {
      child.ref()
      child.kill('SIGKILL')
      return exited
    },
  } satisfies ServerProcess
}
