// Express replaces the prototypes of its request and response. Before Node 24, V8 then builds a new
// hidden class for every property that is added to them, and must look each of the others up afresh.
// Deleting a property makes V8 keep an object as a hash table, which has neither cost. From Node 24
// on, adding is cheap, and the hash table would be slower.
const ADDS_SLOWLY = Number.parseInt(process.versions.v8, 10) < 13

/**
 * Makes properties cheap to add to Express's request and response. Call it before adding any.
 *
 * @example
 * prepareExpressObjects(req, res)
 * req.rateLimit = (await gate.check(req, req, res)).allDecisions
 */
export function prepareExpressObjects(req: object, res: object): void {
  if (!ADDS_SLOWLY) return
  deleteAndRestore(req, 'res')
  deleteAndRestore(res, 'req')
}

function deleteAndRestore(owner: object, name: string): void {
  const property = Object.getOwnPropertyDescriptor(owner, name)
  if (!property?.configurable || !Object.isExtensible(owner)) return
  Reflect.deleteProperty(owner, name)
  Object.defineProperty(owner, name, property)
}
