import { WINDOW_MS } from './scenarios.js'

/** The colours of the current scheme, from the style sheet. */
export function color(
  name: 'admitted' | 'delayed' | 'refused' | 'degraded' | 'muted' | 'line' | 'surface' | 'text',
): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`)
}

const AXIS_FONT = `11px ${getComputedStyle(document.body).fontFamily}`
const GUTTER = 26

export interface PlotOptions {
  /** Read at each redraw. */
  durationMs(): number
  /** Stretches upward if the series needs it. */
  yRange: [number, number]
  yTicks: number[]
  showsTime: boolean
  series?: uPlot.Series[]
  draw(plot: uPlot): void
}

/** A uPlot that fills its host, follows the colour scheme, and lines up with its neighbours. */
export function createPlot(host: HTMLElement, options: PlotOptions): uPlot {
  const { durationMs, yRange, yTicks, showsTime, series = [], draw } = options
  const axis = { font: AXIS_FONT, stroke: () => color('muted'), ticks: { show: false }, gap: 6 }
  const size = () => ({ width: host.clientWidth, height: host.clientHeight })
  const every = (stepMs: number) =>
    Array.from({ length: durationMs() / stepMs + 1 }, (_, index) => index * stepMs)

  const plot = new uPlot(
    {
      ...size(),
      padding: [0, 14, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, range: () => [-durationMs() / 80, durationMs()] },
        y: { range: (_, _min, max) => [yRange[0], Math.max(yRange[1], max + 2)] },
      },
      axes: [
        {
          ...axis,
          side: 0,
          size: showsTime ? 22 : 0,
          splits: () => every(host.clientWidth / durationMs() < 0.045 ? 2000 : 1000),
          values: (_, splits) => splits.map((ms) => (showsTime ? `${ms / 1000} s` : '')),
          grid: {
            stroke: () => color('line'),
            width: 1,
            filter: (_, splits) => splits.map((ms) => (ms % WINDOW_MS === 0 ? ms : null)),
          },
        },
        { ...axis, size: GUTTER, splits: () => yTicks, grid: { show: false } },
      ],
      series: [{}, ...series],
      hooks: { draw: [draw] },
    },
    [[0], ...series.map(() => [0])],
    host,
  )
  new ResizeObserver(() => plot.setSize(size())).observe(host)
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => plot.redraw())
  return plot
}

/** Draws on a plot in its own units: ms across, requests up. Sizes are in CSS pixels. */
export function penOn(plot: uPlot) {
  const { ctx } = plot
  const scale = uPlot.pxRatio
  const x = (ms: number) => plot.valToPos(ms, 'x', true)
  const y = (count: number) => plot.valToPos(count, 'y', true)
  const drawing = (style: string, alpha: number, steps: () => void) => {
    ctx.save()
    Object.assign(ctx, { fillStyle: style, strokeStyle: style, globalAlpha: alpha })
    ctx.beginPath()
    steps()
    ctx.restore()
  }
  type Point = [ms: number, count: number]

  return {
    line(style: string, from: Point, to: Point, { width = 1, alpha = 1, dash = 0 } = {}) {
      drawing(style, alpha, () => {
        ctx.lineWidth = width * scale
        ctx.setLineDash(dash ? [dash * scale, dash * scale] : [])
        ctx.moveTo(x(from[0]), y(from[1]))
        ctx.lineTo(x(to[0]), y(to[1]))
        ctx.stroke()
      })
    },
    dot(style: string, [ms, count]: Point, radius: number) {
      drawing(style, 1, () => {
        ctx.arc(x(ms), y(count), radius * scale, 0, 2 * Math.PI)
        ctx.fill()
      })
    },
    band(style: string, fromMs: number, toMs: number) {
      const { top, height } = plot.bbox
      drawing(style, 0.14, () => ctx.fillRect(x(fromMs), top, x(toMs) - x(fromMs), height))
    },
  }
}
