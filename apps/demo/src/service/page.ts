import { readdir, readFile } from 'node:fs/promises'
import { basename, extname } from 'node:path'
import type Router from '@koa/router'

/** Nothing loads from elsewhere, and no other site can frame the page to borrow a click. */
const POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

/** Serves the page's files, each on a route of its own. */
export async function addPage(router: Router): Promise<void> {
  const files = [
    ...(await filesIn('../../public/')),
    ...(await filesIn('../page/')),
    new URL(import.meta.resolve('uplot/dist/uPlot.iife.min.js')),
    new URL(import.meta.resolve('uplot/dist/uPlot.min.css')),
  ]
  for (const file of files) {
    const name = basename(file.pathname)
    router.get(name === 'index.html' ? '/' : `/assets/${name}`, async (ctx) => {
      ctx.set({ 'Content-Security-Policy': POLICY, 'Cache-Control': 'no-cache' })
      ctx.type = extname(name)
      ctx.body = await readFile(file)
    })
  }
}

async function filesIn(path: string): Promise<URL[]> {
  const folder = new URL(path, import.meta.url)
  return (await readdir(folder)).map((name) => new URL(name, folder))
}
