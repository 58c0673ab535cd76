import cluster from 'node:cluster'
import type { StoreFacts } from './protocol.js'

/** What only the launcher can do, since it owns the Redis process and sees every worker. */
export interface Launcher {
  facts(): StoreFacts
  /** False if the Redis is not the demo's own. */
  setFrozen(frozen: boolean): boolean
  metrics(): Promise<string>
}

type Question = { question: number; method: keyof Launcher; args: unknown[] }
type Answer = { answer: number; value?: unknown; error?: string }

/** In the launcher: serves the calls that workers make with `askLauncher`. */
export function answerWorkers(launcher: Launcher): void {
  cluster.on('message', async (worker, { question, method, args }: Question) => {
    // prom-client talks on the same channel.
    if (question === undefined) return
    const answer: Answer = { answer: question }
    try {
      answer.value = await Reflect.apply(launcher[method], launcher, args)
    } catch (error) {
      answer.error = String(error)
    }
    worker.send(answer, () => {})
  })
}

const waiting = new Map<number, (answer: Answer) => void>()
let questions = 0

cluster.worker?.on('message', (answer: Answer) => waiting.get(answer.answer)?.(answer))

/** In a worker: calls one of the launcher's methods. */
export async function askLauncher<Method extends keyof Launcher>(
  method: Method,
  ...args: Parameters<Launcher[Method]>
): Promise<Awaited<ReturnType<Launcher[Method]>>> {
  const question = ++questions
  const { value, error } = await new Promise<Answer>((resolve) => {
    waiting.set(question, resolve)
    cluster.worker?.send({ question, method, args } satisfies Question)
  })
  waiting.delete(question)
  if (error) throw new Error(error)
  return value as Awaited<ReturnType<Launcher[Method]>>
}
