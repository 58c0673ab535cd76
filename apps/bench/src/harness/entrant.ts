import { fork } from 'node:child_process'
import { once } from 'node:events'
import type { Entry } from '../entrants/entry.js'
import type { Sample } from '../entrants/runner.js'
import { calls, countersOf, type Site } from './site.js'
import type { Command } from './worker.js'

/** A run, with what Redis did during it per call of the entrant's. */
export interface Measurement extends Sample {
  redisMicros: number
  scriptCalls: number
}

/** An entry running in a process of its own, so that none warms or spoils the JIT for another. */
export interface Entrant {
  readonly entry: Entry
  prepare(isTrial: boolean): Promise<unknown>
  run(durationMs: number): Promise<Measurement>
  audit(): Promise<unknown>
  close(): Promise<unknown>
}

/** `place` is the entrant's database, and gives it a name as long as the `api` of an application. */
export async function startEntrant(entry: Entry, site: Site, place: number): Promise<Entrant> {
  const name = `e${String(place).padStart(2, '0')}`
  const worker = new URL('./worker.js', import.meta.url)
  // By chance, V8 can start to allocate a Koa server's requests as long-lived, under any limiter.
  const execArgv = entry.kind === 'koa' ? ['--no-allocation-site-pretenuring'] : []
  const task = JSON.stringify([entry, { ports: site.ports, db: place }, name])
  const child = fork(worker, [task], { execArgv })
  const exited = once(child, 'exit')
  const failed = async () => {
    await exited
    throw new Error(`This entrant failed: ${JSON.stringify(entry)}`)
  }
  const answer = async () => (await Promise.race([once(child, 'message'), failed()]))[0]
  const ask = (command: Command): Promise<Sample> => {
    child.send(command)
    return answer()
  }
  await answer()

  return {
    entry,
    prepare: (isTrial) => ask({ prepare: { isTrial } }),
    audit: () => ask({ audit: true }),
    async run(runMs) {
      const before = await countersOf(site)
      const sample = await ask({ runMs })
      const after = await countersOf(site)
      if (entry.library === 'rl') calls.add(before, after)
      return {
        ...sample,
        redisMicros: (after.cpuMicros - before.cpuMicros) / sample.count,
        scriptCalls: (after.scriptCalls - before.scriptCalls) / sample.count,
      }
    },
    close() {
      child.disconnect()
      return exited
    },
  }
}
