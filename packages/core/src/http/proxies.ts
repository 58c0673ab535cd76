import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'
import { invalid } from '../index.js'

/** The proxies in front of a server: how many there are, or their addresses and CIDR ranges. */
export type TrustProxy = number | string | readonly string[]

/** A number of hops, or a test of whether an address is a proxy's. */
export type Trust = number | ((address: string) => boolean)

const MAX_HOPS = 32
const MAX_ENTRY_LENGTH = 100
const IPV4_WITH_PORT = /^([\d.]+):\d+$/
const BRACKETED_IPV6 = /^\[(.+)\](?::\d+)?$/

export function parseTrust(trustProxy: TrustProxy): Trust {
  if (typeof trustProxy !== 'number') {
    const ranges = [trustProxy].flat().map(parseRange)
    return (address) => {
      const parsed = asIPv6(address)
      return ranges.some((range) => parsed.match(range))
    }
  }
  if (Number.isInteger(trustProxy) && trustProxy >= 0 && trustProxy <= MAX_HOPS) return trustProxy
  throw invalidTrust(trustProxy)
}

/**
 * Walks a forwarding header from the right, the end that the server's own proxies wrote, to the
 * first address that is not theirs. Text further left is the client's own and is never read.
 * An entry that is no address leaves the client as the proxy that reported it.
 */
export function forwardedClient(peer: string | undefined, header: string, trust: Trust) {
  const hops = typeof trust === 'number' ? Math.min(trust, MAX_HOPS) : MAX_HOPS
  let client = peer
  let entry = peer
  for (let hop = 0, end = header.length; hop < hops && end > 0; hop++) {
    if (typeof trust !== 'number' && !(entry && trust(entry))) break
    const comma = header.lastIndexOf(',', end - 1)
    entry = bareAddress(header.slice(comma + 1, end))
    client = entry ?? client
    end = comma
  }
  return client
}

/** The address in `text` without its port, brackets or zone, if it holds one. */
export function bareAddress(text: string | undefined): string | undefined {
  if (text === undefined) return undefined
  let address = text.trim()
  if (address.length > MAX_ENTRY_LENGTH) return undefined
  if (address.includes(':')) {
    address = (IPV4_WITH_PORT.exec(address) ?? BRACKETED_IPV6.exec(address))?.[1] ?? address
    address = address.replace(/%.*/, '')
  }
  return isIP(address) ? address : undefined
}

function parseRange(range: unknown): [ipaddr.IPv6, number] {
  const [, address = '', length] =
    (typeof range === 'string' && /^([^/%]+)(?:\/(\d+))?$/.exec(range.trim())) || []
  const width = isIP(address) === 4 ? 32 : 128
  const bits = Number(length ?? width)
  if (!isIP(address) || bits > width) throw invalidTrust(range)
  return [asIPv6(address), 128 - width + bits]
}

/** Ranges are compared as IPv6, so that an IPv4 address and its mapped form match alike. */
function asIPv6(address: string): ipaddr.IPv6 {
  const parsed = ipaddr.parse(address)
  return parsed instanceof ipaddr.IPv4 ? parsed.toIPv4MappedAddress() : parsed
}

function invalidTrust(value: unknown) {
  const remedy = `Give the number of proxies, 0 to ${MAX_HOPS}, or their ranges, such as ['10.0.0.0/8'].`
  return invalid('INVALID_OPTION', 'trustProxy', value, remedy)
}
