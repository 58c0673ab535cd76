import type { Algorithm } from '../protocol.js'
import { createAlgorithmChart, createTrafficChart, type Frame } from './charts.js'
import { choice, find, setText } from './dom.js'
import { LIMIT, type Scenario, scenarios, WINDOW_MS } from './scenarios.js'
import { timelineOf } from './timeline.js'
import { play } from './traffic.js'

const ALGORITHMS: [Algorithm, name: string, idea: string][] = [
  ['fixedWindow', 'Fixed window', 'One counter, reset when its window ends.'],
  ['slidingLog', 'Sliding log', 'Counts each request for exactly one window.'],
  ['slidingWindow', 'Sliding window', 'Close to the log, in constant space.'],
  ['tokenBucket', 'Token bucket', 'Allows a saved-up burst, then the refill rate.'],
  ['leakyBucket', 'Leaky bucket', 'Queues requests and lets them out evenly.'],
]

const FRAME_MS = 40

/** Sets up the five charts and plays the first scenario. */
export function startComparison(): void {
  const section = find('#comparison')
  const progress = find('#progress')
  const frame: Frame = { answers: [], nowMs: 0, times: [], durationMs: WINDOW_MS }
  const updates = [createTrafficRow(frame), ...ALGORITHMS.map((row) => createRow(frame, ...row))]
  let current = new AbortController()

  function show(changes: Partial<Frame>): void {
    Object.assign(frame, changes)
    for (const update of updates) update()
  }

  async function run(scenario: Scenario): Promise<void> {
    current.abort()
    current = new AbortController()
    const { signal } = current
    setText(find('#lesson'), scenario.lesson)
    setText(progress, 'Sending real requests…')
    section.dataset.state = 'running'
    show({ answers: [], nowMs: 0, times: scenario.times, durationMs: scenario.durationMs })

    let timer: number | undefined
    try {
      const { answers, elapsedMs, finished } = await play(scenario, signal)
      timer = setInterval(() => signal.aborted || show({ answers, nowMs: elapsedMs() }), FRAME_MS)
      await finished
      show({ answers, nowMs: scenario.durationMs })
      setText(progress, 'Finished. Pick a pattern to run it again.')
      section.dataset.state = 'finished'
    } catch {
      if (signal.aborted) return
      setText(progress, 'The service did not answer. Is the demo still running?')
      section.dataset.state = 'failed'
    } finally {
      clearInterval(timer)
    }
  }

  const buttons = scenarios.map((scenario) => choice([scenario.name], () => run(scenario)))
  find('#scenarios').append(...buttons)
  buttons[0]?.click()
}

function createTrafficRow(frame: Frame): () => void {
  const updateChart = createTrafficChart(find('#traffic .chart'), frame)
  const sent = find('#sent')
  return () => {
    updateChart()
    setText(sent, String(frame.answers.length))
  }
}

function createRow(frame: Frame, algorithm: Algorithm, name: string, idea: string): () => void {
  const row = find('.row', find<HTMLTemplateElement>('#row').content).cloneNode(true) as HTMLElement
  row.id = algorithm
  find('h3', row).append(name)
  find('.idea', row).append(idea)
  find('#rows').append(row)
  const chart = find('.chart', row)
  const updateChart = createAlgorithmChart(chart, frame)

  return () => {
    const timeline = timelineOf(algorithm, frame.answers, frame.nowMs)
    const { admitted, delayed, refused, peak } = timeline
    updateChart(timeline)
    const figures = { admitted: admitted.length, delayed: delayed.length, refused: refused.length }
    for (const [figure, count] of Object.entries({ ...figures, peak })) {
      const cell = find(`dd.${figure}`, row)
      setText(cell, String(count))
      cell.classList.toggle('zero', count === 0)
    }
    row.classList.toggle('over', peak > LIMIT)
    const times = [...admitted, ...delayed].map(({ at }) => at).sort((a, b) => a - b)
    const seconds = times.map((at) => (at / 1000).toFixed(2)).join(', ')
    chart.ariaLabel = `${name}: requests got through at ${seconds || 'no'} seconds`
  }
}
