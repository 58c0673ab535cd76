/** The policy that the service gives all five algorithms. */
export const LIMIT = 10
export const WINDOW_MS = 4000

export interface Scenario {
  name: string
  lesson: string
  /** When to send each request that follows the opening one, in ms after it. */
  times: number[]
  durationMs: number
}

function every(stepMs: number, count: number, fromMs: number): number[] {
  return Array.from({ length: count }, (_, index) => fromMs + index * stepMs)
}

export const scenarios: Scenario[] = [
  {
    name: 'Across the edge',
    lesson:
      'One request opens the window, then a burst lands on each side of its edge. The fixed ' +
      'window forgets the first burst and lets almost twice the limit through. The leaky bucket ' +
      'turns both into an even trickle.',
    times: [...every(70, 10, 3000), ...every(70, 10, 4200)],
    durationMs: 9000,
  },
  {
    name: 'Burst',
    lesson:
      'Twenty requests in a second, then two a second. The three windows stay shut until the ' +
      'burst is four seconds old. The two buckets make room for one more every 0.4 seconds.',
    times: [...every(50, 19, 50), ...every(500, 10, 1750)],
    durationMs: 10_000,
  },
  {
    name: 'Steady',
    lesson:
      'Five requests a second, twice the allowed rate. The three windows stop and go. The token ' +
      'bucket spends its savings and then admits every other request. The leaky bucket keeps ' +
      'one pace throughout.',
    times: every(200, 59, 200),
    durationMs: 16_000,
  },
]
