// Applies the pending changesets, and makes each adapter ask for at least the core it ships with.
//
// The peer range runs up to the next major version. Changesets gives a package a major bump when
// a peer leaves its range, which under ^0.1.0 every minor release would do.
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
