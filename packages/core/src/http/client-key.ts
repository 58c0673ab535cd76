import type { IncomingMessage } from 'node:http'
import { addressKey, checkOptions, type Key } from '../index.js'
import { bareAddress, forwardedClient, parseTrust, type TrustProxy } from './proxies.js'

/** How to find a client's address. */
export interface AddressOptions {
  /** The number of proxies in front of the server, or their addresses and CIDR ranges. */
  trustProxy?: TrustProxy
  /** IPv6 clients that share this many leading bits are one client. Default 56. */
  ipv6Subnet?: number
}

/** A framework's own proxy settings. `trustProxy` overrides `hops`. */
export interface Forwarding {
  hops: number
  header: string
}

/** Gives the key of a request's client. */
export type ClientKey = (request: IncomingMessage, forwarding?: Forwarding) => Key

export const ADDRESS_OPTIONS = ['trustProxy', 'ipv6Subnet']

/** The one key of all clients that have no address, as on a Unix socket. */
export const NO_ADDRESS: Key = addressKey('0.0.0.0')

const DIRECT: Forwarding = { hops: 0, header: 'x-forwarded-for' }

/**
 * Makes a function that keys a request by its client's address. No header can make it throw.
 *
 * @example
 * const clientKey = createClientKey({ trustProxy: ['10.0.0.0/8'] })
 * await limiter.consume(clientKey(request))
 */
export function createClientKey(options: AddressOptions = {}): ClientKey {
  checkOptions('clientKey', options, ADDRESS_OPTIONS)
  const ownTrust = options.trustProxy === undefined ? undefined : parseTrust(options.trustProxy)
  const grouping = { ipv6Subnet: options.ipv6Subnet }
  // A bad ipv6Subnet fails here, at start-up, and not on the first IPv6 request.
  addressKey('::1', grouping)

  // Parsing costs more than the check itself, so each connection keeps its latest answer.
  const latest = new WeakMap<object, { trust: unknown; header: string; key: Key }>()

  return function clientKey({ socket, headers }, forwarding = DIRECT) {
    const trust = ownTrust ?? forwarding.hops
    const header = trust === 0 ? '' : String(headers[forwarding.header.toLowerCase()] ?? '')
    const known = latest.get(socket)
    if (known?.header === header && known.trust === trust) return known.key

    const address = forwardedClient(bareAddress(socket.remoteAddress), header, trust)
    const key = address === undefined ? NO_ADDRESS : addressKey(address, grouping)
    latest.set(socket, { trust, header, key })
    return key
  }
}
