export type Awaitable<T> = T | PromiseLike<T>

export function isPromise<T>(value: Awaitable<T>): value is PromiseLike<T> {
  return typeof (value as PromiseLike<T> | undefined)?.then === 'function'
}

/** Like `then`, but stays synchronous for a plain value. */
export function andThen<T, U>(value: Awaitable<T>, next: (value: T) => Awaitable<U>): Awaitable<U> {
  return isPromise(value) ? value.then(next) : next(value)
}

/** Maps like `Promise.all`, but stays synchronous while the results are plain values. */
export function mapAll<T, U>(items: readonly T[], map: (item: T) => Awaitable<U>): Awaitable<U[]> {
  const results: Awaitable<U>[] = []
  for (const item of items) {
    const result = map(item)
    // From here on a throw must become a rejection, or this promise would be left unhandled.
    if (isPromise(result)) {
      const rest = items.slice(results.length + 1).map(async (later) => map(later))
      return Promise.all([...results, result, ...rest])
    }
    results.push(result)
  }
  return results as U[]
}
