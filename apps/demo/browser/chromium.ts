import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome']

/** Starts the Chromium on PATH, unable to resolve any name. */
export function launchChromium() {
  const folders = process.env.PATH?.split(delimiter) ?? []
  const executablePath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(
    (path) => existsSync(path),
  )
  if (!executablePath) {
    throw new Error('No Chromium is on PATH. Install it, as with `sudo apt-get install chromium`.')
  }
  return chromium.launch({
    executablePath,
    args: [
      '--disable-background-networking',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  })
}
