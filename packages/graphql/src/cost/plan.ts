/** What one value costs. An operation's plan is a graph of these, with the root object on top. */
export interface ValuePlan {
  /** The most that it can cost, with all that is selected below it. */
  readonly estimate: number
  /** One for each object type that it can be; none for a scalar or an enum. */
  readonly shapes: readonly Shape[]
}

export interface Shape {
  readonly typeName: string
  readonly weight: number
  readonly fields: readonly FieldPlan[]
}

export interface FieldPlan {
  readonly key: string
  readonly name: string
  /** Charged whenever it runs: its arguments, and being a mutation. */
  readonly fixed: number
  /** Its own weight. Its resolver has worked even if it finds nothing, so it costs at least this. */
  readonly floor: number
  /** How many lists deep its values are. */
  readonly listDepth: number
  readonly value: ValuePlan
}

export function fieldCost({ fixed, floor }: FieldPlan, costOfValues: number): number {
  return fixed + Math.max(floor, costOfValues)
}
