// Applies the pending changesets, and makes each adapter ask for at least the core it ships with.
//
// The peer range runs up to the next major version. Under ^0.1.0, every minor release of core
// would fall outside it.
import { execSync } from 'node:child_process'
import { publicPackages } from './manifests.js'

execSync('changeset version', { stdio: 'inherit' })

for (const { manifest, save } of publicPackages()) {
  const { version, peerDependencies: peers } = manifest
  if (!peers?.['@rl/core']) continue
  peers['@rl/core'] = `workspace:>=${version} <${Number.parseInt(version, 10) + 1}.0.0`
  save()
}

execSync('pnpm install --no-frozen-lockfile', { stdio: 'inherit' })
