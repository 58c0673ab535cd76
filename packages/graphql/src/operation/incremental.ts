import type { WorkDone } from '../cost/reservation.js'

type Path = readonly (string | number)[]
type Container = Record<string | number, unknown>

/**
 * A deferred fragment's `data` for an object, or streamed `items` for a list. Yoga says where they
 * go with a `path`, which for items ends in the index of the first. graphql 17 gives the `id` of a
 * path that it announced as pending, and its items go at the end of the list.
 */
interface Patch {
  readonly path?: Path
  readonly id?: string
  /** The way from the pending path to the object. */
  readonly subPath?: Path
  readonly data?: unknown
  readonly items?: readonly unknown[] | null
  readonly errors?: readonly unknown[]
}

/** One part of a response that `@defer` or `@stream` has split up. */
export interface ResponsePart {
  readonly data?: object | null
  readonly errors?: readonly unknown[]
  readonly hasNext?: boolean
  readonly pending?: readonly { readonly id: string; readonly path: Path }[]
  readonly incremental?: readonly Patch[]
  readonly completed?: readonly { readonly errors?: readonly unknown[] }[]
}

/**
 * Puts the parts of a response back together, so that it can be priced like any other. It copies
 * what it is given, because the parts are still on their way to the client.
 */
export class MergedParts implements WorkDone {
  readonly data: Container = Object.create(null)
  isComplete = true
  private readonly pendingPaths = new Map<string | undefined, Path>()

  add({ data, errors, pending = [], incremental = [], completed = [] }: ResponsePart): void {
    if (errors?.length || completed.some((each) => each.errors?.length)) this.isComplete = false
    if (data) this.mergeObject(this.data, data)
    for (const { id, path } of pending) this.pendingPaths.set(id, path)
    for (const patch of incremental) this.addPatch(patch)
  }

  private addPatch(patch: Patch): void {
    const { data, items, errors } = patch
    const path = patch.path ?? this.pendingPathOf(patch)
    if (errors?.length || !path) this.isComplete = false
    if (!path) return
    if (data) this.mergeObject(this.containerAt(path, path.length), data)
    if (!items) return
    const list = this.containerAt(path, path.length - 1)
    const first = Number(patch.path ? path.at(-1) : list.length)
    for (const [offset, item] of items.entries()) this.mergeValue(list, first + offset, item)
  }

  /** For items, the path ends in an index, so that a list that has not arrived is made as a list. */
  private pendingPathOf({ id, subPath = [], items }: Patch): Path | undefined {
    return this.pendingPaths.get(id)?.concat(items ? [0] : subPath)
  }

  /** Follows the first `depth` steps of a path, and makes what has not arrived yet. */
  private containerAt(path: Path, depth: number): Container {
    let container = this.data
    for (const [index, step] of path.slice(0, depth).entries()) {
      container[step] ??= typeof path[index + 1] === 'number' ? [] : Object.create(null)
      container = container[step] as Container
    }
    return container
  }

  private mergeObject(target: Container, source: object): void {
    for (const [key, value] of Object.entries(source)) this.mergeValue(target, key, value)
  }

  private mergeValue(target: Container, key: string | number, value: unknown): void {
    const shape = shapeOf(value)
    if (shape === 'scalar') {
      // Pricing reads the text of a `__typename`. Of any other scalar it asks only if there is one.
      target[key] ??= value !== null && typeof value === 'object' ? true : value
      return
    }
    target[key] ??= shape === 'list' ? [] : Object.create(null)
    // A custom scalar can have another shape each time it is sent. An object's keys must never be
    // written to a list, where `__proto__` and `length` have a meaning.
    if (shapeOf(target[key]) === shape) this.mergeObject(target[key] as Container, value as object)
  }
}

/** A custom scalar may be an object with `toJSON`, such as a database row that refers to itself. */
function shapeOf(value: unknown): 'list' | 'object' | 'scalar' {
  if (typeof value !== 'object' || value === null) return 'scalar'
  if (typeof (value as Container).toJSON === 'function') return 'scalar'
  return Array.isArray(value) ? 'list' : 'object'
}
