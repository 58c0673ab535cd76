import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { concurrency } from '@rl/core'
import { clients, startCluster, startProxy, startRedis, until } from '@rl/testing'
import { limiterOn, openStore, owner, times } from '@rl/testing/support'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { startWorker } from './start-worker.js'

const seed = Number(process.env.RL_SEED ?? 1)
const settings = { limit: 6, lease: '2s', maxHold: '1m' }
const micros = () => Number(process.hrtime.bigint() / 1000n)

/** The holds in a journal. One that a kill or a freeze of its process interrupted ends there. */
function readHolds(journal, interruptions) {
  const holds = new Map()
  for (const line of readFileSync(journal, 'utf8').split('\n').slice(0, -1)) {
    const entry = JSON.parse(line)
    holds.set(entry.id, { to: Infinity, ...holds.get(entry.id), ...entry })
  }
  return [...holds.values()].map((hold) => {
    const cuts = interruptions.filter(
      ({ pid, endedAt }) => pid === hold.pid && endedAt > hold.askedAt,
    )
    return { ...hold, to: Math.min(hold.to, ...cuts.map(({ at }) => at)) }
  })
}

function mostHeldAtOnce(holds) {
  const changes = holds
    .filter(({ from, to }) => from < to)
    .flatMap(({ from, to, units }) => [
      [from, units],
      [to, -units],
    ])
    .sort((a, b) => a[0] - b[0] || a[1] - b[1])
  let [held, most] = [0, 0]
  for (const [, change] of changes) {
    held += change
    most = Math.max(most, held)
  }
  return most
}

const topologies = {
  async 'one server'(own) {
    const server = await own(startRedis())
    const proxy = await own(startProxy(server))
    async function freezeServer() {
      server.freeze()
      await sleep(700)
      server.thaw()
    }
    const flush = () => server.call('SCRIPT', 'FLUSH')
    return {
      target: proxy,
      faults: [...times(3, () => proxy.loseReply), proxy.drop, freezeServer, flush],
    }
  },

  async 'a Cluster'(own) {
    const cluster = await own(startCluster({ replicas: true }))
    async function failOver() {
      const sizes = await Promise.all(
        cluster.primaries.map((node) => node.call('KEYS', '*:slots:*key')),
      )
      const index = sizes.findIndex((keys) => keys.length > 0)
      await cluster.primaries[index].kill()
      await until(
        'the replica is promoted',
        async () => (await cluster.replicas[index].call('ROLE'))[0] === 'master',
      )
      // Its return redirects the clients that still wait for it.
      await cluster.primaries[index].restart()
    }
    return { target: cluster, faults: [failOver] }
  },
}

test.concurrent.for(Object.keys(topologies))(
  `four processes never hold more than the limit on %s (seed ${seed})`,
  async (topology, context) => {
    const own = owner(context)
    const { target, faults } = await topologies[topology](own)
    const folder = mkdtempSync(join(tmpdir(), 'rl-slots-'))
    context.onTestFinished(() => rmSync(folder, { recursive: true }))
    const journal = join(folder, 'journal')
    const interruptions = []

    async function startHolder(index) {
      const worker = await own(startWorker(target, index, { timeout: '500ms' }))
      const limiter = { name: 'slots', algorithm: 'concurrency', settings }
      await worker.run('holdSlots', { limiter, journal })
      return worker
    }
    const workers = await Promise.all(times(4, startHolder))

    async function kill({ child, exited }) {
      interruptions.push({ pid: child.pid, at: micros(), endedAt: Infinity })
      child.kill('SIGKILL')
      await exited
    }
    async function replace(index) {
      await kill(workers[index])
      workers[index] = await startHolder(index)
    }
    const freezeFor = (ms) => async (index) => {
      const [{ child }, at] = [workers[index], micros()]
      child.kill('SIGSTOP')
      await sleep(ms)
      interruptions.push({ pid: child.pid, at, endedAt: micros() })
      child.kill('SIGCONT')
    }
    async function slotsMove() {
      const since = micros()
      const isRecent = ({ askedAt }) => askedAt > since
      await sleep(200)
      await until('slots are taken', () => readHolds(journal, []).filter(isRecent).length >= 10)
    }

    const all = [...faults, replace, replace, freezeFor(300), freezeFor(2500)]
    const plan = fc.tuple(
      fc.shuffledSubarray(all, { minLength: all.length }),
      fc.iterator(fc.nat(3), { minLength: Infinity }),
    )
    const [[order, victims]] = await fc.sample(plan, { seed, numRuns: 1, unbiased: true })
    await sleep(1000)
    for (const fault of order) {
      await slotsMove()
      await fault(victims.next().value)
    }
    await slotsMove()
    await Promise.all(workers.map(kill))
    expect(mostHeldAtOnce(readHolds(journal, interruptions))).toBe(settings.limit)

    const { store } = await openStore(own, clients[0], target)
    const api = limiterOn(store, { name: 'slots', policy: concurrency(settings) })
    await sleep(2100)
    expect(await api.peek('key')).toMatchObject({ remaining: settings.limit, degraded: false })
  },
)
