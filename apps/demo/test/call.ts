import { once } from 'node:events'
import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { until } from '@rl/testing'

/** One request on a connection of its own, so that the workers take turns. */
export async function call(demo, line, { headers = {}, json = undefined } = {}) {
  const [method, path] = line.split(' ')
  const sent = request(demo.url + path, { method, headers, agent: false })
  if (json !== undefined) sent.setHeader('content-type', 'application/json')
  sent.end(typeof json === 'string' ? json : JSON.stringify(json))
  const [response] = await once(sent, 'response')
  const body = await text(response)
  const isJson = response.headers['content-type']?.includes('json')
  return {
    status: response.statusCode,
    headers: response.headers,
    body: isJson ? JSON.parse(body) : body,
  }
}

export async function repeat(times, action) {
  const results = []
  for (let done = 0; done < times; done++) results.push(await action())
  return results
}

export const storeOf = async (demo) => (await call(demo, 'GET /store')).body

/** Waits until every worker has its answers from Redis. */
export function untilExact(demo) {
  return until('the store is exact', async () =>
    (await repeat(2, () => storeOf(demo))).every(({ degraded }) => !degraded),
  )
}
