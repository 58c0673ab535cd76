import { choice, element, find, setText } from './dom.js'
import { type Example, examples, INPUT_LABELS, requestFor } from './examples.js'
import { addResponse, clearResponses, showFailure } from './responses.js'

/** Sets up the list of examples and the form that sends them. */
export function startRequestPanel(): void {
  const input = find<HTMLTextAreaElement>('#input')
  let chosen: Example

  function choose(example: Example): void {
    const { kind, text } = example.input
    chosen = example
    setText(find('#method'), requestFor(example, text).method)
    setText(find('#path'), example.path)
    setText(find('#hint'), example.hint)
    setText(find('label[for=input]'), INPUT_LABELS[kind])
    input.value = text
    input.rows = text.split('\n').length
    clearResponses()
  }

  async function send(times: number): Promise<void> {
    const example = chosen
    try {
      for (let sent = 0; sent < times; sent++) {
        const response = await fetch(requestFor(example, input.value))
        const body = await response.text()
        if (chosen !== example) return
        addResponse(response, body)
      }
    } catch (error) {
      showFailure((error as Error).message)
    }
  }

  const buttons = examples.map((example) => {
    const label = [element('strong', '', example.name), ' ', element('span', '', example.rule)]
    return choice(label, () => choose(example))
  })
  find('#examples').append(...buttons)
  buttons[0]?.click()

  find('#send').addEventListener('click', () => send(1))
  find('#send-many').addEventListener('click', () => send(6))
  input.addEventListener('keydown', (event) => {
    const isOneLine = chosen.input.kind === 'key'
    if (event.key !== 'Enter' || !(isOneLine || event.ctrlKey || event.metaKey)) return
    event.preventDefault()
    send(1)
  })
}
