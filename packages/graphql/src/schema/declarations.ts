import { invalid, RateLimitError } from '@rl/core'
import { type ConstDirectiveNode, valueFromASTUntyped } from 'graphql'

interface DirectedNode {
  readonly directives?: readonly ConstDirectiveNode[]
}

/** A type, a field or an argument. */
export interface SchemaElement {
  readonly astNode?: DirectedNode | null
  readonly extensionASTNodes?: readonly DirectedNode[]
  readonly extensions?: Readonly<Record<string, unknown>> | null
}

/**
 * The arguments of each use of a directive, then what `extensions` holds under its name. They are
 * read as written, so that SDL and code go through the same checks.
 */
export function declarations(element: SchemaElement, name: string): unknown[] {
  // A subgraph that does not import a Federation directive uses it with this prefix.
  const names = [name, `federation__${name}`]
  const inSdl = [element.astNode, ...(element.extensionASTNodes ?? [])]
    .flatMap((node) => node?.directives ?? [])
    .filter((directive) => names.includes(directive.name.value))
  return [...inSdl.map(argumentsOf), ...listOf(element.extensions?.[name])]
}

function argumentsOf(directive: ConstDirectiveNode): object {
  const entries = (directive.arguments ?? []).map(({ name, value }) => [
    name.value,
    valueFromASTUntyped(value) ?? undefined,
  ])
  return Object.fromEntries(entries)
}

/** As in GraphQL, a single value stands for a list of one. */
export function listOf<T>(value: T | readonly T[] | undefined | null): readonly T[] {
  return Array.isArray(value) ? value : value == null ? [] : [value as T]
}

export function wholeNumber(what: string, value: unknown): number {
  if (typeof value === 'number' && Number.isSafeInteger(value) && value >= 0) return value
  throw invalid('INVALID_OPTION', what, value, 'Use a whole number, 0 or more.')
}

/** Names the place in any mistake that `read` finds. */
export function readAt<T>(coordinate: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof RateLimitError) || error.code === 'INVALID_SCHEMA') throw error
    throw schemaError(coordinate, error.message)
  }
}

export function schemaError(coordinate: string, message: string): RateLimitError {
  return new RateLimitError('INVALID_SCHEMA', `${coordinate}: ${message}`)
}
