const LINE_WIDTH = 68

interface GraphQLResult {
  errors?: unknown[]
  extensions?: { cost?: { requestedQueryCost: number; actualQueryCost: number } }
}

/** A response's body for people: laid out, with what a GraphQL result would otherwise bury. */
export function readBody(raw: string): { text: string; notes: string[]; hasErrors: boolean } {
  let json: GraphQLResult
  try {
    json = JSON.parse(raw)
  } catch {
    return { text: raw, notes: [], hasErrors: false }
  }
  const errors = json.errors?.length ?? 0
  const cost = json.extensions?.cost
  const notes = []
  if (errors > 0) notes.push(errors === 1 ? '1 error' : `${errors} errors`)
  if (cost) notes.push(`estimated ${cost.requestedQueryCost}, cost ${cost.actualQueryCost}`)
  return { text: layOut(json, ''), notes, hasErrors: errors > 0 }
}

/** Indented JSON, in which whatever is short stays on one line. */
function layOut(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const isList = Array.isArray(value)
  const inner = `${indent}  `
  const items = Object.entries(value).map(
    ([name, item]) => (isList ? '' : `${JSON.stringify(name)}: `) + layOut(item, inner),
  )
  const [open, close] = isList ? '[]' : '{}'
  const line = `${open}${items.join(', ')}${close}`
  if (indent && indent.length + line.length <= LINE_WIDTH) return line
  return `${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`
}
