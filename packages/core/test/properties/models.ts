// Slow, plain statements of each policy, which share no code with the real ones. A model takes
// the charges made so far, as `{ at, cost }`, and says how many units are in use at a time.

const ceilDiv = (a, b) => (a + b - 1n) / b

/** The charges of the last window, summed. */
export const usedInLog = ({ windowMs }, charges, now) =>
  charges.filter(({ at }) => at + windowMs > now).reduce((sum, { cost }) => sum + cost, 0)

/** The charges since the one that opened the current window, summed. */
export function usedInFixedWindow({ windowMs }, charges, now) {
  let [endsAt, used] = [-Infinity, 0]
  for (const { at, cost } of charges) {
    if (at >= endsAt) [endsAt, used] = [at + windowMs, 0]
    used += cost
  }
  return now < endsAt ? used : 0
}

/** A bucket's level in units of 1 / windowMs, so that each millisecond drains `limit` of them. */
function level({ limit, windowMs }, charges, now) {
  let [scaled, time] = [0n, 0]
  for (const { at, cost } of [...charges, { at: now, cost: 0 }]) {
    const drained = BigInt(at - time) * BigInt(limit)
    scaled = (scaled > drained ? scaled - drained : 0n) + BigInt(cost) * BigInt(windowMs)
    time = at
  }
  return scaled
}

export const usedInBucket = (policy, charges, now) =>
  Number(ceilDiv(level(policy, charges, now), BigInt(policy.windowMs)))

/** The first wait after which `holds`, which must then stay true. */
export function firstWait(holds) {
  let [low, high] = [0, 2 ** 42]
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    if (holds(middle)) high = middle
    else low = middle + 1
  }
  return low
}
