import { hash } from 'node:crypto'
import { isIPv4, isIPv6 } from 'node:net'
import ipaddr from 'ipaddr.js'
import { invalid, RateLimitError } from './errors.js'
import { checkOptions, wholeNumber } from './options.js'

// A registered symbol, so that two copies of this package accept each other's keys.
const KEY_ID = Symbol.for('rl.keyId')

/** What `addressKey` and `secretKey` return. No string can stand in for one. */
export class TypedKey {
  readonly #id: string

  constructor(id: string) {
    this.#id = id
  }

  get [KEY_ID](): string {
    return this.#id
  }

  toString(): string {
    return this.#id
  }

  toJSON(): string {
    return this.#id
  }
}

/** Who or what is limited. Keys of different kinds never share a count. */
export type Key = string | number | bigint | TypedKey

const DEFAULTS = {}
const MAX_PLAIN_LENGTH = 128
/** Printable ASCII but for `"` and `\`, which JSON only puts quotes around. */
const NEEDS_NO_ESCAPE = /^[ !#-[\]-~]*$/
/** IPv4-mapped and NAT64 addresses. Grouped by subnet, all IPv4 clients would share one count. */
const IPV4_CARRIERS = ['::ffff:0:0/96', '64:ff9b::/96'].map((range) => ipaddr.IPv6.parseCIDR(range))

/**
 * Validates a key and gives the text it is stored under. A string stands as it is; every other
 * kind starts with `~` and a letter, and a string's own leading `~` is doubled.
 *
 * @example
 * keyId('user:42') // 'user:42'
 * keyId(42) // '~n42'
 */
export function keyId(key: Key): string {
  if (typeof key === 'string' && key !== '') {
    // UTF-8 would turn every lone surrogate into the same character.
    if (key.length > MAX_PLAIN_LENGTH || !key.isWellFormed()) return `~h${digest(key)}`
    return key[0] === '~' ? `~${key}` : key
  }
  const isNumber = Number.isFinite(key) || (typeof key === 'bigint' && fitsInKey(key))
  const id = isNumber ? `~n${key}` : (key as TypedKey | undefined)?.[KEY_ID]
  if (typeof id === 'string') return id

  const isObject = typeof key === 'object' && key !== null && !(key instanceof Promise)
  const advice = isObject ? 'For an id such as an ObjectId, pass String(id). ' : ''
  const kinds = 'Use a non-empty string, a finite number, addressKey(ip) or secretKey(value).'
  throw invalid('INVALID_KEY', 'key', key, advice + kinds)
}

const fitsInKey = (key: bigint) => BigInt.asIntN(256, key) === key

/**
 * The key that `keyId` gave this text for. It reads back a key from a log or a terminal.
 *
 * @example
 * await limiter.unban(keyFromId('~a192.0.2.1'))
 */
export function keyFromId(id: string): Key {
  if (typeof id !== 'string' || id === '') throw invalid('INVALID_KEY', 'key', id, 'Pass text.')
  if (id[0] !== '~') return id
  if (id[1] === '~') return id.slice(1)
  if (Number.isFinite(Number(id.slice(2))) && id === `~n${Number(id.slice(2))}`) {
    return Number(id.slice(2))
  }
  if (/^~(n-?\d{1,78}|a[\da-f.:/]{1,50}|[hs][\w-]{22})$/.test(id)) return new TypedKey(id)
  const remedy = "Give it as it was listed. For a string that starts with '~', double that '~'."
  throw invalid('INVALID_KEY', 'key', id, remedy)
}

/**
 * A key for an IP address, however it is spelled. An IPv4-mapped or NAT64 address counts as its
 * IPv4 form, and IPv6 addresses are grouped by subnet, since one subscriber holds a whole one.
 *
 * @example
 * await limiter.consume(addressKey('2001:db8::1', { ipv6Subnet: 64 }))
 */
export function addressKey(ip: string, options: { ipv6Subnet?: number } = DEFAULTS): TypedKey {
  // Node accepts only the usual spelling of IPv4, which needs no parsing.
  if (options === DEFAULTS && typeof ip === 'string' && isIPv4(ip)) return new TypedKey(`~a${ip}`)
  checkOptions('addressKey', options, ['ipv6Subnet'])
  const bits = wholeNumber('ipv6Subnet', options.ipv6Subnet ?? 56, 1, 128)
  // A socket's link-local address ends in its interface's name, which is no part of the client's.
  const text = typeof ip === 'string' ? ip.trim().replace(/%.*/, '') : ''
  if (isIPv4(text)) return addressKey(text)
  if (!isIPv6(text)) {
    throw invalid('INVALID_KEY', 'address', ip, 'Pass an IPv4 or IPv6 address with no port.')
  }
  const address = ipaddr.IPv6.parse(text)
  if (IPV4_CARRIERS.some((range) => address.match(range))) {
    return new TypedKey(`~a${address.toByteArray().slice(12).join('.')}`)
  }
  return new TypedKey(`~a${ipaddr.IPv6.networkAddressFromCIDR(`${text}/${bits}`)}/${bits}`)
}

/**
 * A key for an API key or a token. Only its hash is kept, in Redis and in this object.
 *
 * @example
 * await limiter.consume(secretKey(apiKey))
 */
export function secretKey(value: string): TypedKey {
  if (typeof value === 'string' && value !== '') return new TypedKey(`~s${digest(value)}`)
  const found = value === '' ? 'an empty string' : `a value of type ${typeof value}`
  throw new RateLimitError('INVALID_KEY', `Invalid secret: ${found}. Pass a non-empty string.`)
}

// 132 bits of SHA-256. JSON spells out lone surrogates, so distinct strings give distinct bytes.
function digest(text: string): string {
  const json = NEEDS_NO_ESCAPE.test(text) ? `"${text}"` : JSON.stringify(text)
  return hash('sha256', json, 'base64url').slice(0, 22)
}
