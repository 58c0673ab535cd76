import type { Algorithm } from '@rl/core'
import type { ClientName, Target } from './clients.js'
import { closedLoop } from './closed-loop.js'
import type { GraphQLEntry } from './graphql.js'
import type { KoaEntry } from './koa.js'
import type { Peer } from './peers.js'
import type { Runner } from './runner.js'
import type { Work } from './work.js'

/** With no client, a limiter counts in memory. */
type LimiterEntry = { kind: 'limiter'; client: ClientName | undefined; work: Work } & (
  | { library: 'rl'; algorithm: Algorithm }
  | { library: Peer }
)

/** A library, its set-up and its work. */
export type Entry = LimiterEntry | KoaEntry | GraphQLEntry

/** Loads only what the entry needs. `name` keeps its keys apart from those of other entries. */
export async function openRunner(entry: Entry, target: Target, name: string): Promise<Runner> {
  if (entry.kind === 'koa') return (await import('./koa.js')).koaRunner(entry, target, name)
  if (entry.kind === 'graphql')
    return (await import('./graphql.js')).graphqlRunner(entry, target, name)

  const { client, work } = entry
  if (entry.library === 'rl') {
    const { openStore, ours } = await import('./ours.js')
    return closedLoop(ours(await openStore(client, target), name, entry.algorithm, work), work)
  }
  const { peers } = await import('./peers.js')
  return closedLoop(await peers[entry.library]({ client, target, name, work }), work)
}
