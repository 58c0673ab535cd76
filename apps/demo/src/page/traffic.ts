import type { Comparison } from '../protocol.js'
import type { Scenario } from './scenarios.js'

/** A scenario being played. */
export interface Run {
  /** Grows as answers arrive. Its times count from the opening request's answer. */
  answers: Comparison[]
  elapsedMs(): number
  /** Resolves when the scenario's time is up, and rejects if a request fails or on abort. */
  finished: Promise<unknown>
}

/** Sends a scenario's requests to the service, each at its time, under a key of their own. */
export async function play({ times, durationMs }: Scenario, signal: AbortSignal): Promise<Run> {
  const path = `/compare/${crypto.randomUUID()}`
  const send = async (): Promise<Comparison> => {
    const response = await fetch(path, { method: 'POST', signal })
    if (!response.ok) throw new Error(`The service answered ${response.status}`)
    return response.json()
  }

  // The fixed window opens with this request, so the others are timed from it. A page that is still
  // loading reads the answer late; the service's clock says how late, within the round trip.
  const sentAt = performance.now()
  const opening = await send()
  const lateMs = Math.max(Date.now() - opening.answeredAt, 0)
  const startedAt = Math.max(performance.now() - lateMs, sentAt)
  const reach = (ms: number) =>
    new Promise((resolve) => setTimeout(resolve, startedAt + ms - performance.now()))

  const answers: Comparison[] = []
  const record = ({ askedAt, answeredAt, decisions }: Comparison) => {
    const origin = opening.answeredAt
    answers.push({ askedAt: askedAt - origin, answeredAt: answeredAt - origin, decisions })
  }
  record(opening)

  const requests = times.map((time) => reach(time).then(send).then(record))
  return {
    answers,
    elapsedMs: () => Math.min(performance.now() - startedAt, durationMs),
    finished: Promise.all([...requests, reach(durationMs).then(() => signal.throwIfAborted())]),
  }
}
