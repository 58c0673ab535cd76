// A listing has a line for each key, under the prefix `rl`: the key, then a string's bytes in hex,
// or `score=hex` for each member of a ZSET.

const hex = (bytes) => bytes.toString('hex')

async function contentOf(client, key) {
  if ((await client.type(key)) === 'string') return [hex(await client.getBuffer(key))]
  const members = await client.zrangeBuffer(key, 0, -1)
  return Promise.all(members.map(async (one) => `${await client.zscore(key, one)}=${hex(one)}`))
}

/** Lists what the latest store holds. */
export async function dump(redis) {
  const lines = (await redis.stored()).map(async ({ key }) => {
    const content = await contentOf(redis.client(), key)
    return `${key.replace(redis.prefix(), 'rl')} ${content.join(' ')}\n`
  })
  return (await Promise.all(lines)).sort().join('')
}

/** Puts a listing under the latest store's prefix, with no expiries. */
export async function load(redis, listing) {
  for (const line of listing.trim().split('\n')) {
    const [key, ...content] = line.replace('rl', redis.prefix()).split(' ')
    for (const item of content) {
      const [bytes, score] = item.split('=').reverse()
      const value = Buffer.from(bytes, 'hex')
      await (score ? redis.client().zadd(key, score, value) : redis.client().set(key, value))
    }
  }
}
