/** floor((a * b + extra) / divisor), exact although the product may pass 2^53. */
export function quotient(a: number, b: number, extra: number, divisor: number): number {
  const sum = a * b + extra
  return sum < 2 ** 52 ? Math.floor(sum / divisor) : divideLarge(a, b, extra, divisor)[0]
}

/** What `quotient` leaves over. */
export function remainder(a: number, b: number, extra: number, divisor: number): number {
  const sum = a * b + extra
  if (sum < 2 ** 52) return sum - Math.floor(sum / divisor) * divisor
  return divideLarge(a, b, extra, divisor)[1]
}

function divideLarge(a: number, b: number, extra: number, divisor: number): [number, number] {
  const sum = BigInt(a) * BigInt(b) + BigInt(extra)
  return [Number(sum / BigInt(divisor)), Number(sum % BigInt(divisor))]
}
