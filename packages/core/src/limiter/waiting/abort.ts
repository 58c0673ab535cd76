const doNothing = () => {}
const callbacksBySignal = new WeakMap<AbortSignal, Set<() => void>>()

/**
 * Calls back on an abort. Returns a function that cancels. Callers share one listener, as Node
 * warns of a leak at the eleventh, and one signal may serve a thousand waiters.
 */
export function onAbort(signal: AbortSignal | undefined, callback: () => void): () => void {
  if (!signal) return doNothing
  const callbacks = callbacksBySignal.getOrInsertComputed(signal, () => new Set()).add(callback)
  signal.addEventListener('abort', callAll)
  return () => {
    callbacks.delete(callback)
    if (callbacks.size === 0) signal.removeEventListener('abort', callAll)
  }
}

function callAll(this: AbortSignal): void {
  for (const callback of [...(callbacksBySignal.get(this) ?? [])]) callback()
}
