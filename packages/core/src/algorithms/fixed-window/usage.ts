import type { Usage } from '../definition.js'

const ENDS_AT = 0
const USED = 1

/** A counter. Its window opens at the first charge, and lasts for a window or a calendar period. */
export const fixedWindowUsage: Usage = {
  take(row, policy, now, room, cost, calendar) {
    let endsAt = row.get(ENDS_AT)
    let used = row.get(USED)
    if (endsAt <= now) {
      endsAt = calendar?.periodAt(now).end ?? now + policy.windowMs
      used = 0
    }
    const fits = used <= room
    if (fits && cost > 0) {
      used += cost
      row.set(USED, used)
      row.set(ENDS_AT, endsAt)
    }
    return { fits, used, time: endsAt, detail: 0 }
  },

  credit(row, _policy, _now, { amount, resetAt }): undefined {
    if (resetAt === row.get(ENDS_AT)) row.set(USED, Math.max(0, row.get(USED) - amount))
  },
}
