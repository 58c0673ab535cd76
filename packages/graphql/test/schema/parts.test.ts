import { expect, onTestFinished, test } from 'vitest'
import { MergedParts } from '../../src/operation/incremental.js'

// Yoga 5 resolves a field again for each deferred fragment, so a scalar can differ between parts.
test('a value that changes from a list to an object alters no prototype', () => {
  onTestFinished(() => void Reflect.deleteProperty(Array.prototype, 'isAdmin'))
  const merged = new MergedParts()
  const json = JSON.parse('{ "__proto__": { "isAdmin": true } }')

  merged.add({ data: { json: [] } })
  merged.add({ incremental: [{ path: [], data: { json } }] })

  expect([merged.data.json, 'isAdmin' in []]).toEqual([[], false])
})
