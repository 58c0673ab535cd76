import { setTimeout as sleep } from 'node:timers/promises'
import { until } from '@rl/testing'
import { expect } from 'vitest'
import { algorithms, limiterOn, times, used } from './limits.js'
import { timed } from './time.js'

const limit = 50
const contendedKeys = 20

/** The checks that each store has in flight at once. */
export const roundSize = 200

/**
 * Sends checks of every algorithm through the stores until `stop`, and keeps a ledger per key.
 * Half of the checks have a key to themselves, so that a second charge shows. The others compete,
 * twice as many as the limit admits, for keys that are replaced as the run goes on.
 */
export function startTraffic(stores, { pauseMs = 25 } = {}) {
  const limitersOn = (store) =>
    algorithms.map((algorithm) => limiterOn(store, { algorithm, limit }))
  const ledger = new Map()
  const totals = { exact: 0, degraded: 0, slowestMs: 0 }
  const cleanRounds = stores.map(() => 0)
  let sent = 0
  let running = true

  async function check(limiters) {
    const turn = sent >> 1
    const generation = Math.floor(turn / (contendedKeys * limit * 2))
    const key = sent++ % 2 ? `own-${turn}` : `shared-${generation}-${turn % contendedKeys}`
    const algorithm = turn % algorithms.length
    const row = ledger.getOrInsert(key, { key, algorithm, admitted: 0, refused: 0, degraded: 0 })
    const { allowed, degraded } = await limiters[algorithm].consume(key, { hold: false })
    row[degraded ? 'degraded' : allowed ? 'admitted' : 'refused']++
    totals[degraded ? 'degraded' : 'exact']++
    return !degraded
  }

  const senders = Promise.all(
    stores.map(limitersOn).map(async (limiters, index) => {
      while (running) {
        const round = await timed(() => Promise.all(times(roundSize, () => check(limiters))))
        totals.slowestMs = Math.max(totals.slowestMs, round.ms)
        cleanRounds[index] = round.value.every(Boolean) ? cleanRounds[index] + 1 : 0
        await sleep(pauseMs)
      }
    }),
  )

  async function stop() {
    running = false
    await senders
  }

  return {
    totals,
    stop,
    /** Resolves once every store has had whole rounds of exact decisions since this call. */
    exactAgain() {
      cleanRounds.fill(0)
      return until('decisions are exact', () => cleanRounds.every((rounds) => rounds >= 3))
    },
    /** Stops, and holds the ledger against Redis. `mayLose` is how many charges may be missing. */
    async audit({ mayLose = 0 } = {}) {
      await stop()
      const limiters = limitersOn(stores[0])
      const rows = [...ledger.values()]
      for (let from = 0; from < rows.length; from += 5000) {
        const read = async (row) => {
          row.stored = await used(limiters[row.algorithm], row.key)
        }
        await Promise.all(rows.slice(from, from + 5000).map(read))
      }
      const some = (holds) => rows.filter(holds).slice(0, 5)
      const lost = rows.reduce((sum, row) => sum + Math.max(0, row.admitted - row.stored), 0)

      expect(totals.exact + totals.degraded, 'every check is answered').toBe(sent)
      expect(
        some((row) => row.stored > row.admitted + row.degraded),
        'charged twice',
      ).toEqual([])
      expect(lost, 'admitted without a charge').toBeLessThanOrEqual(mayLose)
      if (lost > 0) return
      expect(
        some((row) => row.admitted > limit),
        'admitted past the limit',
      ).toEqual([])
      expect(
        some((row) => row.refused > 0 && row.stored < limit),
        'refused below the limit',
      ).toEqual([])
    },
  }
}
