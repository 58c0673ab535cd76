// A client can write anything in a forwarding header, and each proxy appends the address that it
// saw. So the header is read from the right, the end that the server's own proxies wrote, up to
// the first address that is not theirs. Text further left is the client's own, and is never read.
import { isIPv4 } from 'node:net'
import { addressKey, checkOptions, type Key } from '../../index.js'
import { type RequestReader, validHeaderName } from '../request.js'
import { bareAddress, formatOf } from './header-formats.js'
import {
  type Forwarding,
  isPrivate,
  MAX_HOPS,
  parseTrust,
  type Trust,
  type TrustProxy,
  trustIn,
} from './trust.js'
import { createWarning } from './warning.js'

/** How to find a client's address. */
export interface AddressOptions {
  /** The number of proxies in front of the server, or their addresses and CIDR ranges. */
  trustProxy?: TrustProxy
  /** The header that the proxies write. Default `'x-forwarded-for'`. Naming one implies a proxy. */
  addressHeader?: string
  /** IPv6 clients that share this many leading bits are one client. Default 56. */
  ipv6Subnet?: number
}

/** Gives the key of a request's client. No header can make it throw. */
export type FindClient<Request> = (request: Request, forwarding: Forwarding) => Key

export const ADDRESS_OPTIONS = ['trustProxy', 'addressHeader', 'ipv6Subnet'] as const
export const X_FORWARDED_FOR = 'x-forwarded-for'
export const NO_PROXY: Forwarding = { hops: 0, header: X_FORWARDED_FOR }

/** The one key of all clients that have no address, as on a Unix socket. */
export const NO_ADDRESS: Key = addressKey('0.0.0.0')

const MAX_REMEMBERED_KEYS = 1000

export function createFindClient<Request extends object>(
  options: AddressOptions,
  reader: RequestReader<Request>,
  warn = createWarning(),
): FindClient<Request> {
  checkOptions('clientKey', options, ADDRESS_OPTIONS)
  const { trustProxy, addressHeader } = options
  const ownTrust = trustProxy === undefined ? undefined : parseTrust(trustProxy)
  const ownHeader =
    addressHeader === undefined
      ? undefined
      : validHeaderName('addressHeader', addressHeader, 'cf-connecting-ip')
  const keyOf = createAddressKeys(options.ipv6Subnet)

  /** The address that the trusted proxies report, if they report one. */
  function reportedAddress(request: Request, name: string, trust: Trust) {
    const header = reader.header(request, name) ?? ''
    const format = formatOf(name)
    const isCount = typeof trust === 'number'
    let sender = isCount ? undefined : bareAddress(reader.peerAddress(request))
    let client: string | undefined
    for (let hop = 0, end = header.length; hop < MAX_HOPS && end > 0; hop++) {
      if (isCount ? hop >= trust : !(sender && trust(sender, hop))) break
      const comma = format.commaBefore(header, end)
      sender = format.addressIn(header.slice(comma + 1, end))
      // An entry that is no address leaves the client as the proxy that reported it.
      client = sender ?? client
      end = comma
      const isLast = !isCount || hop + 1 === trust || end <= 0
      if (!sender && isLast) warn.once(request, `The trusted entry of ${name} is no address.`)
    }
    return client
  }

  /** Warns if a request that is keyed by its peer seems to have come through a proxy. */
  function checkForProxy(request: Request, peer: string | undefined, name: string, trust: Trust) {
    if (reader.header(request, X_FORWARDED_FOR) === undefined) return
    if (trust !== 0 && reader.header(request, name) === undefined) {
      warn.once(request, `A request came through a proxy that did not set ${name}.`)
    } else if (peer === undefined || isPrivate(peer, 0)) {
      warn.once(request, 'X-Forwarded-For came from a private address that is no trusted proxy.')
    }
  }

  return function findClient(request, forwarding) {
    const frameworkTrust = trustIn(forwarding)
    const trust = ownTrust ?? (frameworkTrust || (ownHeader ? 1 : 0))
    const name = ownHeader ?? forwarding.header.toLowerCase()
    const reported = trust === 0 ? undefined : reportedAddress(request, name, trust)
    if (reported) return keyOf(reported)

    const peer = reader.peerAddress(request)
    // `trustProxy: 0` says that there is no proxy, whatever the requests look like.
    if (ownTrust !== 0 && warn.isDue) checkForProxy(request, bareAddress(peer), name, trust)
    return keyOf(peer)
  }
}

/** Parsing IPv6 costs more than the check itself, so the keys of recent addresses are kept. */
function createAddressKeys(ipv6Subnet: number | undefined) {
  const grouping = { ipv6Subnet }
  // A bad ipv6Subnet fails here, at start-up, and not on the first IPv6 request.
  addressKey('::1', grouping)
  const recent = new Map<string, Key>()

  return function keyOf(text: string | undefined): Key {
    if (text === undefined) return NO_ADDRESS
    if (isIPv4(text)) return addressKey(text)
    let key = recent.get(text)
    if (key === undefined) {
      if (recent.size === MAX_REMEMBERED_KEYS) recent.clear()
      const address = bareAddress(text)
      key = address === undefined ? NO_ADDRESS : addressKey(address, grouping)
      recent.set(text, key)
    }
    return key
  }
}
