// Publishes and tags the versions that the registry lacks. Arguments go to `pnpm publish`.
import { execFileSync } from 'node:child_process'
import { publicPackages } from './manifests.js'

const url = process.env.REPOSITORY_URL
if (!url) throw new Error('Set REPOSITORY_URL to the repository that this release is built from.')

// npm accepts provenance only if `repository` names the repository that signed it.
for (const { directory, manifest, save } of publicPackages()) {
  if (manifest.version === '0.0.0') throw new Error('Run `pnpm release:version` first.')
  manifest.repository = { type: 'git', url: `git+${url}.git`, directory }
  save()
}

// `changeset publish` packs all at once, and would empty core's dist under the adapters' builds.
const inOrder = ['--recursive', '--workspace-concurrency=1']
const flags = [...inOrder, '--access=public', '--no-git-checks', ...process.argv.slice(2)]
execFileSync('pnpm', ['publish', ...flags], { stdio: 'inherit' })
execFileSync('changeset', ['git-tag'], { stdio: 'inherit' })
