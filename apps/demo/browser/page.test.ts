import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { storeOf, untilExact } from '../test/call.js'
import { startDemo } from '../test/demo.js'
import { launchChromium } from './chromium.js'

const DESKTOP = { viewport: { width: 1280, height: 900 } }
const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true }

let browser: Awaited<ReturnType<typeof launchChromium>>
let demo: Awaited<ReturnType<typeof startDemo>>
beforeAll(async () => {
  browser = await launchChromium()
  demo = await startDemo()
  await untilExact(demo)
})
afterAll(() => Promise.all([browser?.close(), demo?.stop()]))

/** Opens the page. The test then fails on any outside request or console error. */
async function open(options) {
  const page = await browser.newPage(options)
  const faults = []
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== demo.url) faults.push(`Outside: ${request.url()}`)
  })
  page.on('pageerror', (error) => faults.push(error.message))
  page.on('console', (message) => {
    // Chromium logs the refusals that the request panel exists to show.
    const isRefusal = /status of (401|429)/.test(message.text())
    if (['error', 'warning'].includes(message.type()) && !isRefusal) faults.push(message.text())
  })
  onTestFinished(async () => {
    await page.close()
    expect(faults).toEqual([])
  })
  await page.goto(demo.url)
  return page
}

const finished = (page) => page.waitForSelector('#comparison[data-state=finished]')
const historyOf = (page) => page.locator('#history button').allTextContents()

async function rowOf(page, algorithm) {
  const figures = await page.locator(`#${algorithm} dd`).allTextContents()
  const [admitted, delayed, refused, peak] = figures.map(Number)
  const label = await page.getAttribute(`#${algorithm} .chart`, 'aria-label')
  const seconds = label.match(/\d+\.\d+/g).map(Number)
  return { admitted, delayed, refused, peak, seconds }
}

/** Counts a chart's pixels that have one of the style sheet's colours, above a share of its height. */
function pixels(page, algorithm, name, { share = 1, opaque = true } = {}) {
  return page.locator(`#${algorithm} canvas`).evaluate(
    (canvas, { name, share, opaque }) => {
      const hex = getComputedStyle(canvas).getPropertyValue(`--${name}`)
      const wanted = hex.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16))
      const copy = new OffscreenCanvas(canvas.width, canvas.height * share).getContext('2d')
      copy.drawImage(canvas, 0, 0)
      const { data } = copy.getImageData(0, 0, copy.canvas.width, copy.canvas.height)
      let count = 0
      for (let at = 0; at < data.length; at += 4) {
        const isNear = wanted.every((value, channel) => Math.abs(data[at + channel] - value) < 12)
        if (isNear && data[at + 3] > (opaque ? 200 : 20)) count++
      }
      return count
    },
    { name, share, opaque },
  )
}

async function tabTo(page, target) {
  for (let presses = 0; presses < 30; presses++) {
    await page.keyboard.press('Tab')
    if (await target.evaluate((element) => element.matches(':focus-visible'))) return
  }
  throw new Error(`Tab never reached ${target}`)
}

test('the charts show the double burst and the even outflow', async () => {
  const page = await open(DESKTOP)
  await finished(page)
  expect(await page.textContent('#sent')).toBe('21')

  // The exact figures are 19 and 10; a busy machine may send one request across the edge.
  const fixed = await rowOf(page, 'fixedWindow')
  expect(fixed.peak).toBeGreaterThanOrEqual(18)
  for (const algorithm of ['slidingLog', 'slidingWindow', 'leakyBucket']) {
    const { admitted, delayed, refused, peak } = await rowOf(page, algorithm)
    expect(peak, algorithm).toBe(10)
    expect(admitted + delayed + refused, algorithm).toBe(21)
  }
  const aboveLimit = { share: 0.3, opaque: false }
  expect(await pixels(page, 'fixedWindow', 'refused', aboveLimit)).toBeGreaterThan(500)
  expect(await pixels(page, 'slidingLog', 'refused', aboveLimit)).toBe(0)

  const leaky = await rowOf(page, 'leakyBucket')
  expect(leaky.delayed).toBeGreaterThanOrEqual(12)
  const [, ...outflow] = leaky.seconds
  // An answer that a busy machine holds up is drawn late, so two may be off the beat.
  const offsets = outflow.map((at, turn) => at - turn * 0.4)
  const onBeat = offsets.filter((offset) => offset - Math.min(...offsets) < 0.06)
  expect(onBeat.length, `${outflow}`).toBeGreaterThanOrEqual(outflow.length - 2)
  expect(await pixels(page, 'leakyBucket', 'delayed')).toBeGreaterThan(50)

  await page.emulateMedia({ colorScheme: 'dark' })
  const background = page.locator('body').evaluate((body) => getComputedStyle(body).backgroundColor)
  expect(await background).toBe('rgb(16, 18, 20)')
  await expect.poll(() => pixels(page, 'leakyBucket', 'delayed')).toBeGreaterThan(50)
})

test('the keyboard alone picks traffic, freezes Redis and calls the service', async () => {
  const page = await open(DESKTOP)
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' })
  const state = () => page.textContent('#state')
  await expect.poll(state).toBe('Exact')

  await tabTo(page, page.getByRole('switch', { name: 'Freeze Redis' }))
  await page.keyboard.press('Space')
  await expect.poll(state).toBe('Degraded')
  await tabTo(page, button('Steady'))
  await page.keyboard.press('Enter')
  expect(await button('Steady').getAttribute('aria-pressed')).toBe('true')
  const shading = () => pixels(page, 'tokenBucket', 'degraded', { opaque: false })
  await expect.poll(shading).toBeGreaterThan(2000)
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Shift+Tab')
  await page.keyboard.press('Space')
  await expect.poll(state).toBe('Exact')

  await tabTo(page, button('Send 6 times'))
  await page.keyboard.press('Enter')
  await expect.poll(() => historyOf(page)).toEqual(['200', '200', '200', '200', '200', '429'])
  expect(await page.textContent('#status')).toBe('429 Too Many Requests')
  expect(await page.textContent('#headers')).toContain('retry-after')
  expect(await page.textContent('#body')).toContain('quota-exceeded')

  await tabTo(page, button('200').first())
  await page.keyboard.press('Enter')
  expect(await page.textContent('#body')).toContain('The Time Machine')
})

test('a phone fits the page, and sees GraphQL refusals and its own text as text', async () => {
  const page = await open({ ...PHONE, colorScheme: 'dark' })
  const tap = (name) => page.getByRole('button', { name }).tap()
  const body = () => page.textContent('#body')

  await tap('GraphQL field limit')
  await tap('Send 6 times')
  await expect.poll(() => historyOf(page)).toHaveLength(6)
  expect(await page.textContent('#status')).toMatch(/^200 OK · 2 errors/)
  expect(JSON.parse(await body()).errors[0].extensions.code).toBe('RATE_LIMITED')
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)

  await tap('Login with a ban')
  await page.getByLabel('JSON body').fill('{"user": "<b id=typed>bold</b>"}')
  await tap(/^Send$/)
  await expect.poll(body).toContain('<b id=typed>bold</b>')
  expect(await page.locator('#typed').count()).toBe(0)
})

test("another site's page cannot freeze Redis or frame the switch", async () => {
  const site = createServer((_, response) => response.end('<!doctype html><title>Other</title>'))
  onTestFinished(() => void site.close())
  await once(site.listen(0, '127.0.0.1'), 'listening')
  const page = await browser.newPage()
  onTestFinished(() => page.close())
  await page.goto(`http://127.0.0.1:${site.address().port}`)

  const outcome = await page.evaluate(async (url) => {
    const frame = Object.assign(document.createElement('iframe'), { src: url })
    await new Promise((onload) => document.body.append(Object.assign(frame, { onload })))
    const headers = { 'Content-Type': 'application/json' }
    return fetch(`${url}/store`, { method: 'PUT', headers, body: '{"frozen":true}' }).catch(String)
  }, demo.url)
  expect(outcome).toContain('Failed to fetch')
  expect(await page.frames()[1].locator('#freeze').count()).toBe(0)
  expect((await storeOf(demo)).frozen).toBe(false)
})
