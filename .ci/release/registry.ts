import { join } from 'node:path'
import { host, reservePort } from '../../packages/testing/src/port.js'
import { launch } from '../../packages/testing/src/process.js'
import { npmInstall } from './consumer.js'
import type { Folder } from './folder.js'

/** Starts an npm registry on loopback. It has no uplink, so nothing sent to it goes further. */
export async function startRegistry(folder: Folder) {
  const { port } = await reservePort()
  const config = {
    listen: `${host}:${port}`,
    storage: './storage',
    uplinks: {},
    web: { enable: false },
    packages: { '@rl/*': { access: '$all', publish: '$all' } },
    log: { type: 'stdout', level: 'info' },
  }
  folder.write('config.json', JSON.stringify(config))
  folder.write('package.json', '{}')
  await npmInstall(folder, 'verdaccio@6.10.4')
  const program = join(folder.path, 'node_modules/verdaccio/bin/verdaccio')
  const args = [program, '--config', join(folder.path, 'config.json')]
  const { kill } = await launch(process.execPath, args, /http address/)
  return { url: `http://${host}:${port}/`, stop: kill }
}
