import { invalid, RateLimitError } from '@rl/core'
import { type ConstDirectiveNode, type FieldNode, valueFromASTUntyped } from 'graphql'

interface DirectedNode {
  readonly directives?: readonly ConstDirectiveNode[]
}

/** A schema, a type, a field or an argument. */
export interface SchemaElement {
  readonly astNode?: DirectedNode | null
  readonly extensionASTNodes?: readonly DirectedNode[]
  readonly extensions?: Readonly<Record<string, unknown>> | null
}

/**
 * The arguments of each use of a directive, then what `extensions` holds under its name. They are
 * read as written, so that SDL and code go through the same checks.
 */
export function declarations(
  element: SchemaElement,
  name: string,
  namesInSdl: readonly string[] = [name],
): unknown[] {
  const inSdl = [element.astNode, ...(element.extensionASTNodes ?? [])]
    .flatMap((node) => node?.directives ?? [])
    .filter((directive) => namesInSdl.includes(directive.name.value))
  return [
    ...inSdl.map((directive) => argumentsOf(directive)),
    ...listOf(element.extensions?.[name]),
  ]
}

/** The arguments as written, without the schema's defaults. */
export function argumentsOf(
  node: ConstDirectiveNode | FieldNode,
  variables?: Readonly<Record<string, unknown>>,
): object {
  const entries = (node.arguments ?? []).map(({ name, value }) => [
    name.value,
    valueFromASTUntyped(value, variables) ?? undefined,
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
