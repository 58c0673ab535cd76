import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { startRedis } from '../../packages/testing/src/server.js'
import { root } from './manifests.js'
import { type Folder, folderAt } from './scratch.js'

const { packageManager, devDependencies } = JSON.parse(
  readFileSync(join(root, 'package.json'), 'utf8'),
)

/** What a user installs beside our packages, at the versions that the tests use. */
export const peers = ['@apollo/server', 'graphql', 'ioredis', 'koa', 'redis'].map(
  (name) => `${name}@${devDependencies[name]}`,
)

/** Makes a folder a user's project, with the programs of `consumer/` and no dependencies yet. */
export function asProject(folder: Folder) {
  cpSync(join(import.meta.dirname, 'consumer'), folder.path, { recursive: true })
  folder.write('package.json', JSON.stringify({ private: true, packageManager }))
  return folder
}

export const npmInstall = ({ run }: Folder, ...specs: string[]) =>
  run('npm', 'install', '--no-audit', '--no-fund', '--ignore-scripts', ...specs)

/** Runs one of those programs on a new Redis. */
export async function expectToLimit(project: Folder, program: string) {
  const redis = await startRedis()
  try {
    const { run } = folderAt(project.path, { REDIS_URL: redis.url })
    expect(JSON.parse(await run(process.execPath, program))).toEqual({
      statuses: [200, 200, 429],
      fields: ['Hello', 'Hello', 'RATE_LIMITED'],
    })
  } finally {
    await redis.stop()
  }
}
