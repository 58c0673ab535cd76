import { Bucket } from './bucket.js'
import { FixedWindow } from './fixed-window.js'
import type { Meter } from './meter.js'
import type { Algorithm } from './policy.js'
import { SlidingLog } from './sliding-log.js'
import { SlidingWindow } from './sliding-window.js'

/** Each algorithm's meter, and the letter that stands for it in stored keys and in catalog.lua. */
export const catalog: Record<Algorithm, { letter: string; Meter: new () => Meter }> = {
  fixedWindow: { letter: 'f', Meter: FixedWindow },
  slidingLog: { letter: 'l', Meter: SlidingLog },
  slidingWindow: { letter: 'w', Meter: SlidingWindow },
  tokenBucket: { letter: 't', Meter: Bucket },
  leakyBucket: { letter: 'q', Meter: Bucket },
}
