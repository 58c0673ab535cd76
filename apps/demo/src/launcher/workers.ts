import cluster, { type Worker } from 'node:cluster'
import { once } from 'node:events'
import { join } from 'node:path'

const running = new Set<Worker>()
let isStopping = false

/** Resolves with the port that the workers share, once all of them listen. */
export async function startWorkers(
  count: number,
  env: NodeJS.ProcessEnv,
  onEnd: (cause: string) => void,
): Promise<number> {
  cluster.setupPrimary({ exec: join(import.meta.dirname, '../worker.js') })
  cluster.on('exit', (worker, code, signal) => {
    running.delete(worker)
    if (!isStopping) onEnd(signal ?? `exit code ${code}`)
  })
  const ports = Array.from({ length: count }, () => {
    const worker = cluster.fork(env)
    running.add(worker)
    return new Promise<number>((resolve) => worker.once('listening', ({ port }) => resolve(port)))
  })
  await Promise.all(ports)
  return Promise.race(ports)
}

/** Workers keep nothing worth saving, so they are not asked to finish. */
export async function stopWorkers(): Promise<void> {
  isStopping = true
  const exits = [...running].map((worker) => once(worker, 'exit'))
  for (const worker of running) worker.process.kill('SIGKILL')
  await Promise.allSettled(exits)
}
