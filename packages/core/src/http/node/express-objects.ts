/** The V8 of Node 24 adds such properties cheaply, and a hash table is slower there. */
const ADDS_SLOWLY = Number.parseInt(process.versions.v8, 10) < 13

/**
 * Makes properties cheap to add to Express's request and response. Call it before adding any.
 *
 * Express replaces the prototypes of both, after which V8 builds a new hidden class for every
 * property that is added, and must then look each of the others up afresh. Deleting a property
 * makes V8 keep an object as a hash table, which has neither cost. So the links that Express
 * makes between the two are deleted and put back.
 *
 * @example
 * prepareExpressObjects(req, res)
 * req.rateLimit = (await gate.check(req, req, res)).allDecisions
 */
export function prepareExpressObjects(req: object, res: object): void {
  if (!ADDS_SLOWLY) return
  putBack(req, 'res')
  putBack(res, 'req')
}

function putBack<Name extends string>(owner: { [Key in Name]?: unknown }, name: Name): void {
  const value = owner[name]
  delete owner[name]
  owner[name] = value
}
