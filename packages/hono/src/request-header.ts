import type { Context } from 'hono'
import { nodeRequest } from './source.js'

/**
 * Gives what `c.req.header(name)` would. On Node, the first such call copies every header into a
 * `Headers` object, which costs more than the rest of a check. Until that copy exists, no middleware
 * can have changed a header, so Node's own list has the same answer.
 */
export function requestHeader(c: Context, name: string): string | undefined {
  const request = nodeRequest(c)
  if (!request?.rawHeaders || !isUntouched(c.req.raw, request)) return c.req.header(name)
  const lines = request.rawHeaders
  let value: string | undefined
  for (let index = 0; index < lines.length; index += 2) {
    const field = lines[index] as string
    if (field.length !== name.length || field.toLowerCase() !== name) continue
    // `Headers` has its own rules for joining a repeated header.
    if (value !== undefined) return c.req.header(name)
    value = lines[index + 1]
  }
  return value
}

/** `@hono/node-server` makes a `Request` that holds only Node's request and a URL until it is read. */
function isUntouched(request: Request, incoming: object): boolean {
  const held = Object.getOwnPropertySymbols(request).map((key) => Reflect.get(request, key))
  return held.length === 2 && held[0] === incoming && typeof held[1] === 'string'
}
