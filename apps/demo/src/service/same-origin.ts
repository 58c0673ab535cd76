import type { Context, Next } from 'koa'

const LOOPBACK_NAMES = ['127.0.0.1', 'localhost']

/**
 * Any site open in the same browser can send requests to loopback, and nearly every route here
 * changes something, if only an allowance. So other sites may link to the page and no more.
 * Programs such as curl send neither browser header, and pass.
 */
export function sameOriginOnly(ctx: Context, next: Next) {
  // A site that points its own name at 127.0.0.1 would otherwise count as the same origin.
  if (!LOOPBACK_NAMES.includes(ctx.hostname.toLowerCase())) {
    ctx.throw(403, `The demo answers only as ${LOOPBACK_NAMES.join(' or ')}.`)
  }
  const isPage = ctx.method === 'GET' && ctx.path === '/'
  const isOwn =
    ['', `http://${ctx.host}`].includes(ctx.get('Origin')) &&
    ['', 'none', 'same-origin'].includes(ctx.get('Sec-Fetch-Site'))
  if (!isPage && !isOwn) ctx.throw(403, 'The demo does not answer other sites.')

  ctx.set('X-Content-Type-Options', 'nosniff')
  return next()
}
