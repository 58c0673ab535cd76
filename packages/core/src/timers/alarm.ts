/** A longer delay would make a timer fire at once. */
const MAX_DELAY_MS = 2 ** 31 - 1

/** A timer that can be set again and again. Its times are on the clock of `performance.now()`. */
export class Alarm {
  /** The time that it was last set for. */
  ringsAt = -Infinity
  private timer: NodeJS.Timeout | undefined
  private setBy: typeof setTimeout | undefined

  /** It may ring a little early, or at `MAX_DELAY_MS`, so a callback that cares must read the clock. */
  constructor(private readonly callback: () => void) {}

  /**
   * Whether it is going to ring. An app's tests may swap `setTimeout` for a fake and back, and a
   * timer that was given to the fake will then never fire.
   */
  get isSet(): boolean {
    return this.setBy === setTimeout
  }

  /** Sets it for a caller who is waiting, so it holds the process open. Infinity turns it off. */
  ringAt(time: number): void {
    if (time === Infinity) this.stop()
    if (time === Infinity || (time === this.ringsAt && this.isSet)) return
    this.ringIn(Math.max(0, Math.ceil(time - performance.now())))
    this.ringsAt = time
    this.holdProcessOpen()
  }

  /** Sets it for work in the background, so it lets the process end. */
  ringIn(delayMs: number): void {
    this.stop()
    this.ringsAt = performance.now() + delayMs
    this.setBy = setTimeout
    this.timer = setTimeout(this.ring, Math.min(delayMs, MAX_DELAY_MS)).unref()
  }

  /** Lasts until it rings or is set again. */
  holdProcessOpen(): void {
    this.timer?.ref()
  }

  stop(): void {
    clearTimeout(this.timer)
    this.timer = this.setBy = undefined
  }

  private readonly ring = (): void => {
    this.stop()
    this.callback()
  }
}
