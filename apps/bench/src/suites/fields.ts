import type { Algorithm } from '@rl/core'
import type { ClientName } from '../entrants/clients.js'
import type { Entry } from '../entrants/entry.js'
import type { Peer } from '../entrants/peers.js'
import { usualWork, type Work } from '../entrants/work.js'

export const ourClients = ['ioredis', 'node-redis'] as const
export const ioredisSetUps: ClientName[] = ['ioredis', 'ioredis, auto-pipelining']
export const allSetUps: ClientName[] = [
  ...ioredisSetUps,
  'node-redis',
  'node-redis, no command timeout',
]

const setUps: Record<Peer, ClientName[]> = {
  'a bare Map': [],
  'rate-limit-redis': allSetUps,
  'rate-limiter-flexible': allSetUps,
  'redis-gcra': ioredisSetUps,
  'async-ratelimiter': ioredisSetUps,
}

export function ours(
  algorithm: Algorithm,
  client: ClientName | undefined,
  work: Partial<Work> = {},
): Entry[] {
  return [{ kind: 'limiter', library: 'rl', algorithm, client, work: { ...usualWork, ...work } }]
}

export function peer(
  library: Peer,
  client: ClientName | undefined,
  work: Partial<Work> = {},
): Entry[] {
  return [{ kind: 'limiter', library, client, work: { ...usualWork, ...work } }]
}

/** Every set-up of these peers, for a trial to choose from. */
export function anyOf(libraries: Peer[], work: Partial<Work> = {}): Entry[] {
  return libraries.flatMap((library) =>
    setUps[library].flatMap((client) => peer(library, client, work)),
  )
}

/** The same entry on other work. */
export function doing(entry: Entry, work: Partial<Work>): Entry[] {
  return [entry.kind === 'limiter' ? { ...entry, work: { ...usualWork, ...work } } : entry]
}
