import { fork } from 'node:child_process'
import { once } from 'node:events'

/** Runs a file in a process of its own, with `input` as its JSON argument. */
export function runProgram(file: URL, input = {}) {
  const child = fork(file, [JSON.stringify(input)], { execArgv: ['--expose-gc'] })
  const exited = once(child, 'close').then(([code]) => code)
  const died = () => exited.then((code) => Promise.reject(new Error(`${file} exited: ${code}`)))
  return {
    child,
    exited,
    message: () => Promise.race([once(child, 'message').then(([message]) => message), died()]),
    stop: async () => void child.kill('SIGKILL'),
  }
}
