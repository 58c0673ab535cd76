import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { beforeAll, expect, inject, onTestFinished, test } from 'vitest'
import { host, reservePort } from '../../../packages/testing/src/port.js'
import { launch } from '../../../packages/testing/src/process.js'
import {
  asProject,
  asTested,
  entryPoints,
  expectAllToWork,
  expectToLimit,
  npmInstall,
  outcomeOf,
  peers,
  withRedis,
} from '../consumer.js'
import { folderAt } from '../folder.js'
import { scratchFolders } from '../scratch.js'

/** The users' tools, at exact versions so that a run can be repeated. */
const tools = [
  '@hono/bun@1.0.4',
  '@hono/deno@1.0.6',
  'bun@1.5.0',
  'deno@2.9.10',
  'jest@30.5.2',
  'next@16.5.3',
  'react@19.3.1',
  'react-dom@19.3.1',
  // The last major version that resolves modules as `node10` without a warning.
  'typescript@5.9.3',
  asTested('@nestjs/platform-express', 'packages/nestjs'),
  asTested('reflect-metadata', 'packages/nestjs'),
  asTested('@types/express', 'packages/express'),
  asTested('supertest', 'packages/express'),
  asTested('@types/koa'),
  asTested('@types/node'),
]

/** Keeps those tools from reporting to their makers, or asking them for updates. */
const offline = {
  DENO_NO_UPDATE_CHECK: '1',
  DO_NOT_TRACK: '1',
  NEXT_IGNORE_INCORRECT_LOCKFILE: '1',
  NEXT_TELEMETRY_DISABLED: '1',
}

const scratch = scratchFolders()
const { path, env } = asProject(scratch('from-tarballs'))
const project = folderAt(path, { ...env, ...offline })
const bin = (name: string) => join(path, 'node_modules/.bin', name)
const thirdIsRefused = [200, 200, 429]

beforeAll(async () => {
  await npmInstall(project, ...Object.values(inject('tarballs')), ...peers, ...tools)
  // Their install scripts put in place the program that an optional dependency brought.
  await project.run('npm', 'rebuild', 'bun', 'deno')
})

test('the packages work with import', () => expectAllToWork(project))

test('the packages work with require', () => expectToLimit(project, 'node/require.cjs'))

test('two copies of core accept what the other made, and there is one graphql', async () => {
  expect(await outcomeOf(project, 'node', 'node/two-copies.mjs')).toBe('accepted')
})

test('a minified bundle limits requests with no node_modules', async () => {
  const bundle = scratch('bundle')
  await build({
    entryPoints: [join(path, 'node/import.mjs')],
    outfile: join(bundle.path, 'bundle.cjs'),
    bundle: true,
    minify: true,
    platform: 'node',
    logLevel: 'error',
  })
  await expectToLimit(bundle, 'bundle.cjs')
})

const jest = [bin('jest'), '--json', 'jest/limits.test.js']

test('Jest, with no settings, loads the entry points and limits requests', async () => {
  const report = await outcomeOf(project, 'node', ...jest, '--testNamePattern=^(?!@rl/nestjs)')
  expect(report).toMatchObject({ success: true, numPassedTests: entryPoints.length })
})

test('Jest, with no settings, loads the module for Nest 11', async () => {
  const older = asProject(scratch('nest-11'))
  const { '@rl/core': core, '@rl/nestjs': nestjs } = inject('tarballs')
  await npmInstall(older, core, nestjs, '@nestjs/common@11.2.16', '@nestjs/core@11.2.16')
  older.write(
    'nest.test.js',
    `test('loads', () => expect(require('@rl/nestjs').RateLimit).toBeDefined())`,
  )
  const report = JSON.parse(await older.run(bin('jest'), '--json', 'nest.test.js'))
  expect(report).toMatchObject({ success: true, numPassedTests: 1 })
})

test("Jest loads every entry point with the flag that Nest 12's ES modules need", async () => {
  const report = await outcomeOf(project, 'node', '--experimental-vm-modules', ...jest)
  expect(report).toMatchObject({ success: true, numPassedTests: entryPoints.length + 1 })
})

test.for([
  ['node10', 'commonjs', 'cts'],
  ['node16', 'node16', 'cts'],
  ['node16', 'node20', 'cts'],
  ['node16', 'node16', 'mts'],
  ['bundler', 'esnext', 'mts'],
])(
  'TypeScript finds the types under %s, for module %s in a .%s file',
  async ([resolution, module, ending]) => {
    const files = [`types/app.${ending}`, `types/entry-points.${ending}`]
    copyFileSync(join(path, 'types/app.ts'), join(path, files[0]))
    project.write(
      files[1],
      entryPoints.map((name, n) => `export * as m${n} from '${name}'`).join('\n'),
    )
    // The app imports frameworks that are ES modules only, which `node16` lets no CommonJS file do.
    if (module === 'node16' && ending === 'cts') files.shift()
    const settings = [
      '--noEmit',
      '--strict',
      '--skipLibCheck',
      '--esModuleInterop',
      '--target',
      'es2023',
    ]
    await project.run(
      bin('tsc'),
      ...settings,
      '--moduleResolution',
      resolution,
      '--module',
      module,
      ...files,
    )
  },
)

test('a Nest app that is compiled to CommonJS limits requests', async () => {
  await project.run(bin('tsc'), '--project', 'nest')
  expect(await outcomeOf(project, 'node', 'nest/main.js')).toEqual(thirdIsRefused)
})

test('Hono limits requests on Bun', async () => {
  expect(await outcomeOf(project, bin('bun'), '--no-install', 'hono/bun.mjs')).toEqual(
    thirdIsRefused,
  )
})

test('Hono limits requests on Deno', async () => {
  const flags = ['--cached-only', '--allow-env', `--allow-net=${host}`]
  expect(await outcomeOf(project, bin('deno'), 'run', ...flags, 'hono/deno.mjs')).toEqual(
    thirdIsRefused,
  )
})

test('in a production build of Next.js, a route and the proxy share one limiter', async () => {
  const { run, env } = await withRedis(folderAt(path, { ...project.env, NODE_ENV: 'production' }))
  await run(bin('next'), 'build', 'next')
  const { port } = await reservePort()
  const settings = Object.entries({
    ...offline,
    NODE_ENV: env.NODE_ENV,
    REDIS_URL: env.REDIS_URL,
  }).map((pair) => pair.join('='))
  const start = [bin('next'), 'start', join(path, 'next'), `--hostname=${host}`, `--port=${port}`]
  const server = await launch('env', [...settings, ...start], /Ready/)
  onTestFinished(() => server.kill())

  const statuses = []
  for (const route of ['by-proxy', 'by-route', 'by-proxy', 'by-route']) {
    const headers = { 'x-forwarded-for': '192.0.2.1' }
    statuses.push((await fetch(`http://${host}:${port}/${route}`, { headers })).status)
  }

  expect(statuses).toEqual([200, 200, 429, 429])
})
