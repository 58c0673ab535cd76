import { saturate } from '../schema/paths.js'
import { fieldCost, type Shape, type ValuePlan } from './plan.js'

type Data = Record<string, unknown>

/** Prices a response by the plan that gave its estimate, with the real length of each list. */
export function actualCost(root: ValuePlan, data: unknown): number {
  // Without it, each type that an object might be would price all that is below it again.
  const ambiguous = new Map<ValuePlan, Map<Data, number>>()

  function ofValues(plan: ValuePlan, listDepth: number, value: unknown): number {
    if (value == null || (plan.shapes.length === 0 && plan.estimate === 0)) return 0
    if (listDepth > 0) {
      let sum = 0
      for (const item of value as unknown[]) sum += ofValues(plan, listDepth - 1, item)
      return sum
    }
    const [shape, other] = plan.shapes
    if (!shape) return plan.estimate
    return other ? ofAbstract(plan, value as Data) : ofShape(shape, value as Data)
  }

  function ofShape({ weight, fields }: Shape, object: Data): number {
    let sum = weight
    for (const field of fields) {
      sum += fieldCost(field, ofValues(field.value, field.listDepth, object[field.key]))
    }
    return sum
  }

  /** A response need not name an object's type, so this takes the dearest one that it could be. */
  function ofAbstract(plan: ValuePlan, object: Data): number {
    const known = ambiguous.get(plan) ?? new Map<Data, number>()
    ambiguous.set(plan, known)
    const cost =
      known.get(object) ??
      plan.shapes.reduce(
        (most, shape) => (fits(shape, object) ? Math.max(most, ofShape(shape, object)) : most),
        0,
      )
    known.set(object, cost)
    return cost
  }

  return saturate(ofValues(root, 0, data))
}

function fits({ typeName, fields }: Shape, object: Data): boolean {
  return (
    fields.every(({ key, name }) =>
      name === '__typename' ? object[key] === typeName : Object.hasOwn(object, key),
    ) && Object.keys(object).length === fields.length
  )
}
