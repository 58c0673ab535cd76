/** The first match, which the page's markup guarantees. */
export function find<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  const found = within.querySelector<Found>(selector)
  if (!found) throw new Error(`The page has no ${selector}`)
  return found
}

/** A new element. Strings become text nodes, so no input is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag)
  if (className) created.className = className
  created.append(...children)
  return created
}

/** Leaves equal text alone, so that a live region is not announced again and a selection stays. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text
}

/** Marks one button of a group as the chosen one. */
export function press(button: Element): void {
  for (const other of button.parentElement?.children ?? []) {
    other.setAttribute('aria-pressed', String(other === button))
  }
}
