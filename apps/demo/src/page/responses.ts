import { readBody } from './body.js'
import { choice, element, find, setText } from './dom.js'

const HISTORY_LENGTH = 12
const OURS = /^(ratelimit|retry-after)/

const history = find('#history')
const status = find('#status')

/** Shows a response, and adds a button to the history that shows it again. */
export function addResponse(response: Response, body: string): void {
  const { text, notes, hasErrors } = readBody(body)
  const tone = toneOf(response, hasErrors)
  const button = choice([String(response.status)], () => {
    showStatus([`${response.status} ${response.statusText}`, ...notes].join(' · '), tone)
    find('#headers').replaceChildren(...headerRows(response.headers))
    setText(find('#body'), text)
    find('#details').hidden = false
  })
  button.className = tone
  history.append(button)
  if (history.children.length > HISTORY_LENGTH) history.firstElementChild?.remove()
  button.click()
}

export function showFailure(message: string): void {
  showStatus(`Not sent. ${message}`, 'refused')
  find('#details').hidden = true
}

export function clearResponses(): void {
  history.replaceChildren()
  showStatus('Send the request to see its status, headers and body.', 'waiting')
  find('#details').hidden = true
}

function showStatus(text: string, tone: string): void {
  status.className = tone
  setText(status, text)
}

/** GraphQL reports a refused field inside a 200. */
function toneOf({ status, ok }: Response, hasErrors: boolean): string {
  if (status === 429) return 'refused'
  return ok && !hasErrors ? 'admitted' : 'troubled'
}

/** The limiter's headers come first. */
function headerRows(headers: Headers): HTMLElement[] {
  return [...headers]
    .map(([name, value]) => ({ name, value, isOurs: OURS.test(name) }))
    .sort((a, b) => Number(b.isOurs) - Number(a.isOurs))
    .map(({ name, value, isOurs }) =>
      element('div', isOurs ? 'ours' : '', element('dt', '', name), element('dd', '', value)),
    )
}
