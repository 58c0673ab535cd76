import type { IncomingMessage } from 'node:http'
import { invalid, type Key, secretKey } from '../index.js'

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/
const SCHEME = /^(\S)(\S*)\s+/

/**
 * Makes a function that keys a request by a header's value, as a `secretKey`. It gives `undefined`
 * when the header is missing or empty.
 *
 * @example
 * createGate<IncomingMessage>({ limiter, key: createHeaderKey('x-api-key') })
 */
export function createHeaderKey(name: string): (request: IncomingMessage) => Key | undefined {
  const field = typeof name === 'string' ? name.trim().toLowerCase() : ''
  if (!HEADER_NAME.test(field)) {
    throw invalid('INVALID_OPTION', 'header name', name, "Give a name such as 'x-api-key'.")
  }
  const hasScheme = field === 'authorization' || field === 'proxy-authorization'

  return function headerKey({ headers }) {
    const value = headers[field]
    if (typeof value !== 'string' || value === '') return undefined
    return secretKey(hasScheme ? withPlainScheme(value) : value)
  }
}

/** `bEARER   abc` authenticates as `Bearer abc` does, so it must not earn another allowance. */
function withPlainScheme(credentials: string): string {
  return credentials.replace(
    SCHEME,
    (_, initial: string, rest: string) => `${initial.toUpperCase()}${rest.toLowerCase()} `,
  )
}
