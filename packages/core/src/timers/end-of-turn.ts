/**
 * Runs tasks at the end of this turn of the event loop. They share one callback, so that a client
 * can write what they all send at once.
 */
export class EndOfTurn {
  private tasks: (() => void)[] = []
  /**
   * The `setImmediate` with which the callback is due, if it is. An app's tests may swap that
   * function for a fake and back, and a callback that was given to the fake will then never run.
   */
  private scheduledBy: typeof setImmediate | undefined

  add(task: () => void): void {
    this.tasks.push(task)
    this.keepScheduled()
  }

  /** Makes sure that the tasks which were added will run. */
  keepScheduled(): void {
    if (this.scheduledBy === setImmediate) return
    this.scheduledBy = setImmediate
    setImmediate(this.run)
  }

  private readonly run = (): void => {
    const { tasks } = this
    this.tasks = []
    this.scheduledBy = undefined
    try {
      for (let task = tasks.shift(); task; task = tasks.shift()) task()
    } finally {
      // If one has thrown, the others must still run, or their callers would wait for ever.
      for (const task of tasks) this.add(task)
    }
  }
}
