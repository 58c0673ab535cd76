/**
 * Gives a copy of `response` that calls `release` once, when the handler's body has ended, failed or
 * been cancelled. A cancellation counts once the body's source has finished cleaning up.
 */
export async function holdUntilSent(
  response: Response,
  body: ReadableStream<Uint8Array>,
  disconnect: AbortSignal,
  release: () => unknown,
): Promise<Response> {
  const reader = body.getReader()
  let isCancelled = false
  const { promise, resolve: onEnd } = Promise.withResolvers<void>()
  const ended = promise.then(() => {
    disconnect.removeEventListener('abort', onDisconnect)
    release()
  })

  function cancel(reason: unknown): Promise<void> {
    if (isCancelled) return ended
    isCancelled = true
    return reader.cancel(reason).then(onEnd, () => onEnd())
  }

  // A server that finds its client gone may drop the body without reading or cancelling it.
  const onDisconnect = () => void cancel(disconnect.reason)
  disconnect.addEventListener('abort', onDisconnect)

  const copy = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        try {
          const { done, value } = await reader.read()
          if (!done) return controller.enqueue(value)
          controller.close()
        } catch (error) {
          controller.error(error)
        }
        if (!isCancelled) onEnd()
      },
      cancel,
    },
    // Reading two chunks ahead finds the end of a body that is all there, even if nobody reads it.
    { highWaterMark: 2 },
  )
  // Such a body ends within this turn of the event loop, and so frees its slot before it is sent.
  await Promise.race([ended, new Promise((resolve) => setTimeout(resolve))])
  // A client that left before the handler returned fires no further event.
  if (disconnect.aborted) onDisconnect()
  return new Response(copy, response)
}
