import { invalid } from '@rl/core'
import {
  type GraphQLInputType,
  getNullableType,
  isInputObjectType,
  isListType,
  isScalarType,
} from 'graphql'

/** An argument, or a field of an input object. */
export interface Input {
  readonly name: string
  readonly type: GraphQLInputType
}

export type Path = readonly string[]

export function valueAt(root: unknown, path: Path): unknown {
  let value = root
  for (const step of path) value = (value as Record<string, unknown> | null | undefined)?.[step]
  return value
}

/** Follows a text such as `input.email` through a field's arguments. */
export function findArgument(what: string, text: unknown, args: readonly Input[]) {
  const path = String(text).split('.')
  let choices = args
  let found: Input | undefined
  for (const step of path) {
    found = choices.find(({ name }) => name === step)
    if (!found) {
      const known = choices.map(({ name }) => name).join(', ') || 'none'
      throw invalid(
        'INVALID_OPTION',
        what,
        text,
        `No argument is named '${step}'. Found: ${known}.`,
      )
    }
    const type = getNullableType(found.type)
    choices = isInputObjectType(type) ? Object.values(type.getFields()) : []
  }
  return { path, type: (found as Input).type }
}

/** The path of an argument that gives a size: a number or a list. */
export function findSizeArgument(what: string, text: unknown, args: readonly Input[]): Path {
  const found = findArgument(what, text, args)
  const type = getNullableType(found.type)
  const mayBeNumber = isScalarType(type) && !['String', 'ID', 'Boolean'].includes(type.name)
  if (mayBeNumber || isListType(type)) return found.path
  throw invalid('INVALID_OPTION', what, text, `Name a number or a list, not a ${type}.`)
}

/** Undefined for a value that says nothing of size, as a negative one does. */
export function sizeOf(value: unknown): number | undefined {
  if (Array.isArray(value)) return value.length
  const size = Math.ceil(Number(value ?? Number.NaN))
  return size >= 0 ? saturate(size) : undefined
}

/** Costs stop at the largest one that a limiter takes. */
export function saturate(cost: number): number {
  return Math.min(cost, Number.MAX_SAFE_INTEGER)
}
