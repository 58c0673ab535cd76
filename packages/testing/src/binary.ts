import { spawnSync } from 'node:child_process'
import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'

const toolsPrefix = join(import.meta.dirname, '../../../.tools/redis')

const installLine =
  'Install one with `sudo apt-get install redis-server` or `brew install redis`, ' +
  'or set REDIS_SERVER to its path.'

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

function onPath(name: string): string | undefined {
  const folders = process.env.PATH?.split(delimiter).filter(Boolean) ?? []
  return folders.map((folder) => resolve(folder, name)).find(isProgram)
}

function succeeds(program: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  return spawnSync(program, args, { stdio: ['ignore', 2, 2], env }).status === 0
}

/**
 * The server program to run: `REDIS_SERVER`, else `redis-server` or `valkey-server` on PATH, else
 * the one that `ensureRedisServer` fetched earlier. Throws if `REDIS_SERVER` names no program.
 *
 * @example
 * const server = findRedisServer() ? await startRedis() : undefined
 */
export function findRedisServer(): string | undefined {
  const chosen = process.env.REDIS_SERVER?.trim()
  if (!chosen) {
    const fetched = [join(toolsPrefix, 'bin', 'redis-server')].find(isProgram)
    return onPath('redis-server') ?? onPath('valkey-server') ?? fetched
  }
  const program = chosen.includes('/') ? resolve(chosen) : onPath(chosen)
  if (program && isProgram(program)) return program
  throw new Error(
    `REDIS_SERVER is "${chosen}", which is not an executable file. ` +
      'Set it to the path of redis-server or valkey-server, or unset it.',
  )
}

/**
 * Like `findRedisServer`, but throws with the install line when there is none.
 *
 * @example
 * spawn(requireRedisServer(), ['--version'])
 */
export function requireRedisServer(): string {
  const program = findRedisServer()
  if (!program) throw new Error(`No Redis server was found. ${installLine}`)
  return program
}

/**
 * Like `findRedisServer`, but gets a server when there is none: from conda-forge into `.tools`
 * if micromamba is installed, or with apt when run as root.
 *
 * @example
 * process.env.REDIS_SERVER = ensureRedisServer()
 */
export function ensureRedisServer(): string {
  if (!findRedisServer() && onPath('micromamba')) {
    const channel = ['--override-channels', '-c', 'conda-forge']
    succeeds('micromamba', 'create', '-qy', '-p', toolsPrefix, ...channel, 'redis-server')
  }
  if (!findRedisServer() && process.getuid?.() === 0 && onPath('apt-get')) {
    succeeds('apt-get', 'update', '-qq')
    succeeds('apt-get', 'install', '-qqy', '--no-install-recommends', 'redis-server')
  }
  return requireRedisServer()
}
