import { execFile } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'
import { root } from './manifests.js'

/** A folder, and `run`, which gives a program's output there or rejects with it. */
export function folderAt(path: string, env = process.env) {
  const run = (program: string, ...args: string[]) =>
    new Promise<string>((resolve, reject) => {
      execFile(program, args, { cwd: path, env }, (error, stdout) =>
        error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout.trim()),
      )
    })
  const write = (file: string, text: string) => writeFileSync(join(path, file), text)
  return { path, run, write }
}

export type Folder = ReturnType<typeof folderAt>

/** Makes empty folders outside the checkout, which last as long as the calling test file. */
export function scratchFolders() {
  const parent = mkdtempSync(join(tmpdir(), 'rl-release-'))
  afterAll(() => rm(parent, { recursive: true }))
  // The test runner's NODE_PATH would let a project find packages that it never installed.
  const { NODE_PATH: _, ...env } = process.env
  return (name: string) => {
    mkdirSync(join(parent, name))
    return folderAt(join(parent, name), env)
  }
}

export async function commitAll({ run }: Folder) {
  await run('git', 'add', '--all')
  await run('git', 'commit', '--message=Snapshot')
}

/** Fills a folder with a new repository of the working tree's files, installed but not built. */
export async function copyCheckout(copy: Folder) {
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard']
  for (const file of (await folderAt(root).run('git', ...listing)).split('\0')) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(copy.path, file))
  }
  await copy.run('git', 'init', '--initial-branch=main')
  await copy.run('git', 'config', 'user.name', 'rl')
  await copy.run('git', 'config', 'user.email', 'rl@localhost')
  await copy.run('git', 'config', 'commit.gpgSign', 'false')
  await commitAll(copy)
  await copy.run('pnpm', 'install', '--frozen-lockfile')
}
