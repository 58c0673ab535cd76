import type { StoreFacts } from './protocol.js'

export interface Settings {
  port: number | undefined
  redisUrl: string | undefined
  store: StoreFacts['store']
  workers: number
}

export const HOST = '127.0.0.1'

const STORES = ['ioredis', 'node-redis', 'memory'] as const

/** Reads the demo's switches from the environment. A blank one counts as unset. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const read = <Value>(name: string, parse: (text: string, name: string) => Value) => {
    const text = env[name]?.trim()
    return text ? parse(text, name) : undefined
  }
  return {
    port: read('PORT', wholeNumber(0, 65_535)),
    redisUrl: read('REDIS_URL', redisUrl),
    store: read('STORE', storeName) ?? 'ioredis',
    workers: read('WORKERS', wholeNumber(1, 16)) ?? 1,
  }
}

function wholeNumber(min: number, max: number) {
  return (text: string, name: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
    throw new Error(`${name} is "${text}". Use a whole number from ${min} to ${max}.`)
  }
}

function storeName(text: string): Settings['store'] {
  const store = STORES.find((name) => name === text.toLowerCase())
  if (!store) throw new Error(`STORE is "${text}". Use one of: ${STORES.join(', ')}.`)
  return store
}

/** An unescaped `/`, `?` or `#` in a password would make its start the host, which is printed. */
function redisUrl(text: string): string {
  const url = URL.parse(text)
  const isValid =
    url?.hostname &&
    /^rediss?:$/.test(url.protocol) &&
    /^\/?\d*$/.test(url.pathname) &&
    !`${url.search}${url.hash}`.includes('@') &&
    !/%(?![\da-f]{2})/i.test(text)
  if (isValid) return url.href
  throw new Error(
    'REDIS_URL is not of the form redis[s]://[user:password@]host[:port][/db]. ' +
      'Percent-encode any / ? # or % in the password.',
  )
}
