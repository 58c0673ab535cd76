// The launcher: picks a store, starts the workers, and ends everything it started.
import { AggregatorRegistry } from 'prom-client'
import { answerWorkers } from './ipc.js'
import { choosePort } from './launcher/port.js'
import { chooseStore, type StoreChoice } from './launcher/store.js'
import { startWorkers, stopWorkers } from './launcher/workers.js'
import { HOST, readSettings } from './settings.js'

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']

let choice: StoreChoice | undefined

async function start(): Promise<void> {
  const settings = readSettings(process.env)
  const wantedPort = await choosePort(settings.port)
  choice = await chooseStore(settings)
  const { facts, redisUrl, why, setFrozen } = choice

  const registry = new AggregatorRegistry()
  answerWorkers({ facts: () => facts, setFrozen, metrics: () => registry.clusterMetrics() })
  const env = { PORT: String(wantedPort), STORE: facts.store, REDIS_URL: redisUrl ?? '' }
  const port = await startWorkers(facts.workers, env, onWorkerEnd)

  console.log(`
  rl demo   http://${HOST}:${port}
  Store     ${facts.place} (${why})
  Client    ${redisUrl ? facts.store : 'none'}
  Workers   ${facts.workers}

  Ctrl-C stops it.
`)
}

/** Ctrl-C reaches the workers too, and may end one before the launcher hears of it. */
function onWorkerEnd(cause: string): void {
  if (STOP_SIGNALS.includes(cause)) stop(0)
  else fail(new Error(`A worker ended with ${cause}.`))
}

async function stop(exitCode: number): Promise<never> {
  await stopWorkers()
  await choice?.stop()
  process.exit(exitCode)
}

function fail(error: Error): Promise<never> {
  console.error(error.message)
  return stop(1)
}

for (const signal of STOP_SIGNALS) process.on(signal, () => stop(0))
await start().catch(fail)
