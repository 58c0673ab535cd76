import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { commitAll, copyCheckout } from './checkout.js'
import { asProject, expectAllToWork, npmInstall, peers } from './consumer.js'
import { folderAt } from './folder.js'
import { publicPackages } from './manifests.js'
import { startRegistry } from './registry.js'
import { scratchFolders } from './scratch.js'

const scratch = scratchFolders()
const checkout = scratch('checkout')
const home = scratch('home')
const names = publicPackages().map(({ manifest }) => manifest.name)
const repository = 'https://example.com/rl'
let registry: string

beforeAll(async () => {
  await copyCheckout(checkout)
  const { url, stop } = await startRegistry(scratch('registry'))
  registry = url
  return stop
})

/** The version that the pending changesets call for, once there is at least a minor one. */
function planRelease() {
  const folder = join(checkout.path, '.changeset')
  const pending = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'))
  const asksFor = (bump: string) => pending.some((text) => text.includes(`: ${bump}\n`))
  if (!asksFor('minor')) {
    checkout.write('.changeset/rehearsal.md', '---\n"@rl/core": minor\n---\n\nA rehearsal.\n')
  }
  const [major, minor] = publicPackages(checkout.path)[0].manifest.version.split('.').map(Number)
  return asksFor('major') ? `${major + 1}.0.0` : `${major}.${minor + 1}.0`
}

/**
 * Publishes from an empty home and environment, which hold no credentials for a real registry,
 * with every setting that can choose a registry naming the one on loopback. It gives the new tags
 * as the workflow's action reads them, from the file that `CHANGESETS_OUTPUT` names.
 */
async function publish() {
  const settings = `registry=${registry}\n@rl:registry=${registry}\n`
  home.write('.npmrc', `${settings}${registry.replace('http:', '')}:_authToken=rehearsal\n`)
  checkout.write('.npmrc', settings)
  for (const { manifest, save } of publicPackages(checkout.path)) {
    manifest.publishConfig = { registry }
    save()
  }
  home.write('events.ndjson', '')
  const events = join(home.path, 'events.ndjson')
  const { run } = folderAt(checkout.path, {
    PATH: process.env.PATH,
    HOME: home.path,
    REPOSITORY_URL: repository,
    CHANGESETS_OUTPUT: events,
    // The dependencies are installed already, and this registry has none of them.
    PNPM_CONFIG_VERIFY_DEPS_BEFORE_RUN: 'false',
  })
  for (const setting of ['registry', '@rl:registry']) {
    expect(await run('pnpm', 'config', 'get', setting)).toBe(registry)
  }
  await run('pnpm', 'release:publish', `--registry=${registry}`)
  await run('git', 'restore', '.')
  await run('git', 'clean', '--force')
  const lines = readFileSync(events, 'utf8').split('\n').filter(Boolean)
  return lines.map((line) => JSON.parse(line))
}

test.for(['the next release', 'the release after it'])('%s installs', async (name, context) => {
  const version = planRelease()
  await context.annotate(`Version ${version}`)

  await checkout.run('pnpm', 'release:version')
  await commitAll(checkout)
  await checkout.run('pnpm', 'install', '--frozen-lockfile')
  const tags = await publish()

  const project = asProject(scratch(name))
  project.write('.npmrc', `@rl:registry=${registry}\nprefer-online=true\n`)
  await npmInstall(project, ...names, ...peers)
  for (const name of names) {
    const file = join(project.path, 'node_modules', name, 'package.json')
    const manifest = JSON.parse(readFileSync(file, 'utf8'))
    expect(manifest).toMatchObject({ version, repository: { url: `git+${repository}.git` } })
    if (name !== '@rl/core') expect(manifest.peerDependencies['@rl/core']).toMatch(`>=${version} <`)
    // The workflow makes a GitHub release of each of these.
    expect(tags).toContainEqual({ type: 'git-tag', tag: `${name}@${version}`, packageName: name })
  }
  await expectAllToWork(project)
})

test('publishing with no new version does nothing', async () => {
  expect(await publish()).toEqual([])
})
