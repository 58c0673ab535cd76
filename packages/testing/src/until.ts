import { setTimeout as sleep } from 'node:timers/promises'

/**
 * Polls until `holds` gives something truthy, for state that a server announces in no other way.
 *
 * @example
 * await until('the key expires', async () => (await server.call('EXISTS', 'k')) === 0)
 */
export async function until(what: string, holds: () => unknown, timeoutMs = 30_000): Promise<void> {
  const deadline = performance.now() + timeoutMs
  while (!(await holds())) {
    if (performance.now() > deadline) throw new Error(`Waited ${timeoutMs} ms until ${what}`)
    await sleep(20)
  }
}
