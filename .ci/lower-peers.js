// Rewrites the manifests in the current folder so that each peer is installed at the very start of
// its range, and prints the test folders that this affects. Run it only in a copy.
//
// A range such as `^2.11.0 || ^3.0.0` has a start for each major version. The argument says which
// one to take: 0 for the first, 1 for the second.
import { appendFileSync } from 'node:fs'
import semver from 'semver'
import { manifestIn, publicPackages } from './release/manifests.js'

const position = Number(process.argv[2])
const packages = publicPackages('.')
const everywhere = [manifestIn('.', '.'), manifestIn('.', 'packages/testing'), ...packages]

/** Nest's packages work only with others of the same release. */
const releasedWith = (peer, name) =>
  name === peer || (peer === '@nestjs/core' && /^@nestjs\/(platform-|testing)/.test(name))

/** Plugins in the tests that are made for one major version of a peer. */
const pluginsFor = {
  '@nestjs/core@11': { '@nestjs/apollo': '13.4.5', '@nestjs/graphql': '13.4.5' },
  'graphql-yoga@5': {
    '@graphql-yoga/plugin-defer-stream': '3.24.6',
    '@graphql-yoga/plugin-response-cache': '3.26.4',
  },
}

function pin(peer, version) {
  const plugins = pluginsFor[`${peer}@${semver.major(version)}`] ?? {}
  for (const { manifest, save } of everywhere) {
    for (const list of [manifest.dependencies ?? {}, manifest.devDependencies ?? {}]) {
      for (const name of Object.keys(list)) {
        list[name] = releasedWith(peer, name) ? version : (plugins[name] ?? list[name])
      }
    }
    save()
  }
  // Some libraries bring their own graphql, and a schema works only with the copy that made it.
  if (peer === 'graphql') {
    appendFileSync('pnpm-workspace.yaml', `\noverrides:\n  graphql: ${version}\n`)
  }
  console.error(`${peer}@${version}`)
}

for (const { directory, manifest } of packages) {
  const starts = Object.entries(manifest.peerDependencies ?? {})
    .map(([peer, range]) => [peer, range.split('||')[position]])
    .filter(([peer, range]) => range && !peer.startsWith('@rl/'))
  for (const [peer, range] of starts) pin(peer, semver.minVersion(range).version)
  if (starts.length > 0) console.log(`${directory}/test`)
}
