import {
  FieldTotal,
  fieldCost,
  type PricedObject,
  type PricedValue,
  wholePoints,
} from './price-tree.js'

type Data = Record<string, unknown>

/** Prices a response's `data` by the tree that gave its estimate, with each list's real length. */
export function actualCost(root: PricedValue, data: unknown): number {
  // An object whose type is unknown is priced once for each type that it might be. Without this
  // record, each of those would price everything below it again.
  const costsOfUnknownTypes = new Map<PricedValue, Map<Data, number>>()

  function costOfValues(priced: PricedValue, listDepth: number, value: unknown): number {
    const { objects, estimate } = priced
    if (value == null || (objects.length === 0 && estimate === 0)) return 0
    if (listDepth > 0 && Array.isArray(value)) {
      let sum = 0
      for (const item of value) sum += costOfValues(priced, listDepth - 1, item)
      return sum
    }
    if (objects.length === 0) return estimate
    if (objects.length === 1) return costOfObject(objects[0] as PricedObject, value as Data)

    return costsOfUnknownTypes
      .getOrInsertComputed(priced, () => new Map())
      .getOrInsertComputed(value as Data, (data) => costOfUnknownType(priced, data))
  }

  function costOfObject({ weight, fields }: PricedObject, object: Data): number {
    const total = new FieldTotal()
    for (const field of fields) {
      const value = object[field.key]
      const cost = fieldCost(field, costOfValues(field.value, field.listDepth, value))
      total.add(cost, field.countsItems ? countItems(value, field.listDepth) : 1)
    }
    return weight + total.cost
  }

  /** A response need not name an object's type, so this takes the dearest one that it could be. */
  function costOfUnknownType({ objects, estimate }: PricedValue, object: Data): number {
    let dearest = 0
    let keepsToSizes = false
    for (const candidate of candidatesFor(object, objects)) {
      const cost = costOfObject(candidate, object)
      dearest = Math.max(dearest, cost)
      keepsToSizes ||= wholePoints(cost - candidate.estimate) === 0
    }
    // One type's long list of cheap items may have been read as another's short list of dear ones.
    return keepsToSizes ? Math.min(dearest, estimate) : dearest
  }

  return wholePoints(costOfValues(root, 0, data))
}

/**
 * The kinds of object that could have given this one: those that account for the most of its keys.
 * A plugin may have added keys of its own, and deferred ones may be missing. If none fits, any may.
 */
function candidatesFor(object: Data, kinds: readonly PricedObject[]): readonly PricedObject[] {
  const fitting = kinds.filter(({ typeNames, fields }) =>
    fields.every(({ key, name }) =>
      name === '__typename'
        ? typeNames.includes(object[key] as string)
        : Object.hasOwn(object, key),
    ),
  )
  if (fitting.length <= 1) return fitting.length === 0 ? kinds : fitting
  const keyCounts = fitting.map(({ fields }) => new Set(fields.map(({ key }) => key)).size)
  const most = Math.max(...keyCounts)
  return fitting.filter((_, index) => keyCounts[index] === most)
}

function countItems(value: unknown, listDepth: number): number {
  if (!Array.isArray(value)) return 0
  if (listDepth === 1) return value.length
  return value.reduce<number>((sum, item) => sum + countItems(item, listDepth - 1), 0)
}
