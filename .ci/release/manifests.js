import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export const root = join(import.meta.dirname, '../..')

/** The packages of a checkout that get published. `save` writes a changed `manifest` back. */
export function publicPackages(checkout = root) {
  return readdirSync(join(checkout, 'packages'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => {
      const directory = `packages/${name}`
      const file = join(checkout, directory, 'package.json')
      const manifest = JSON.parse(readFileSync(file, 'utf8'))
      const save = () => writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`)
      return { directory, manifest, save }
    })
    .filter(({ manifest }) => !manifest.private)
}
