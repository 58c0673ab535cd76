import type { Algorithm, Comparison } from '../protocol.js'
import { WINDOW_MS } from './scenarios.js'

/** A request that got through: when it came, when it left, and the window's count with it. */
export interface Passage {
  arrivedAt: number
  at: number
  count: number
}

/** What one algorithm has made of the traffic so far. Times are in ms. */
export interface Timeline {
  admitted: Passage[]
  delayed: Passage[]
  refused: number[]
  /** How many got through in the last window, at each time that this changes. */
  load: { at: number; count: number }[]
  peak: number
}

export function timelineOf(algorithm: Algorithm, answers: Comparison[], nowMs: number): Timeline {
  const allowed = answers.filter(({ decisions }) => decisions[algorithm].allowed)
  const refused = answers.filter((answer) => !allowed.includes(answer))

  // The store's own time is known only to lie between question and answer. Each request leaves the
  // count at the earliest that it could, so that network jitter never draws an excess.
  const spans = allowed
    .map(({ askedAt, answeredAt, decisions }) => {
      const { delayMs } = decisions[algorithm]
      const until = askedAt + delayMs + WINDOW_MS - 1
      return { arrivedAt: answeredAt, at: answeredAt + delayMs, until }
    })
    .filter(({ at }) => at <= nowMs)
    .sort((a, b) => a.at - b.at)
  const countAt = (time: number) =>
    spans.filter(({ at, until }) => at <= time && time < until).length

  const passages = spans.map(({ arrivedAt, at }) => ({ arrivedAt, at, count: countAt(at) }))
  const changes = new Set([...spans.flatMap(({ at, until }) => [at, until]), nowMs])
  const load = [...changes]
    .filter((time) => time <= nowMs)
    .sort((a, b) => a - b)
    .map((at) => ({ at, count: countAt(at) }))

  return {
    admitted: passages.filter(({ arrivedAt, at }) => at === arrivedAt),
    delayed: passages.filter(({ arrivedAt, at }) => at > arrivedAt),
    refused: refused.map(({ answeredAt }) => answeredAt),
    load,
    peak: Math.max(0, ...load.map(({ count }) => count)),
  }
}
