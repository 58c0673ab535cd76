type Holder<Value> = Record<symbol, (asker: unknown) => Value | undefined>

/**
 * Attaches a value to objects that last for one request, as a WeakMap would.
 *
 * A WeakMap is too slow here: with many requests in flight, the garbage collector spends longer on
 * its entries than the rate limit itself takes. This uses a symbol property instead. The property
 * is a function, so that logging the object does not print the value, and so that an object which
 * has copied or inherited the property gets nothing from it.
 */
export class Attachment<Value> {
  private readonly key = Symbol('rl')

  get(holder: unknown): Value | undefined {
    return (holder as Holder<Value> | undefined)?.[this.key]?.(holder)
  }

  set(holder: object, value: Value | undefined): void {
    // V8 puts a function that is assigned straight to a property into its old generation, where it
    // would keep the whole request alive until a full collection. So it goes through a variable.
    const give = (asker: unknown) => (asker === holder ? value : undefined)
    const properties = holder as Holder<Value>
    properties[this.key] = give
  }
}
