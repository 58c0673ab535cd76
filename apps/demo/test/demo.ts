import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { until } from '@rl/testing'

const main = join(import.meta.dirname, '../dist/main.js')
const unset = { PORT: '0', REDIS_URL: '', STORE: '', WORKERS: '' }

/** Runs the built demo in a process group of its own, as a terminal would. */
export function launchDemo(env = {}) {
  const child = spawn(process.execPath, [main], {
    env: { ...process.env, ...unset, ...env },
    detached: true,
  })
  let output = ''
  let hasEnded = false
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text))
  const exitCode = once(child, 'exit').then(([code]) => code)
  const closed = once(child, 'close').then(() => (hasEnded = true))

  /** Whether any process of the group was there to receive the signal. */
  function signalGroup(signal) {
    try {
      return process.kill(-child.pid, signal)
    } catch {
      return false
    }
  }

  return {
    child,
    exitCode,
    closed,
    signalGroup,
    output: () => output,
    hasEnded: () => hasEnded,
    async stop() {
      if (!hasEnded) signalGroup('SIGINT')
      await closed
    },
  }
}

/** Launches the demo and waits for its address. */
export async function startDemo(env = {}) {
  const demo = launchDemo(env)
  await until('the demo starts', () => demo.output().includes('Ctrl-C') || demo.hasEnded())
  const url = demo.output().match(/http:\S+/)?.[0]
  if (!url) throw new Error(`The demo did not start:\n${demo.output()}`)
  return { ...demo, url }
}
