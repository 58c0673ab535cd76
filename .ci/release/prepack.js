// Builds the current package from nothing, since tsc leaves the output of deleted sources behind.
// Its dependencies are built too: an install from git starts with none of them built.
import { execSync } from 'node:child_process'
import { rmSync } from 'node:fs'

rmSync('dist', { recursive: true, force: true })
execSync(`pnpm --filter ${process.env.npm_package_name}... run build`, { stdio: ['ignore', 2, 2] })
