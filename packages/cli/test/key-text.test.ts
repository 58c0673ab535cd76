import { addressKey, keyId, secretKey } from '@rl/core'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { keyOfText, textOfKey } from '../src/key-text.js'

const piece = fc.oneof(
  fc.constantFrom('\\', '\\u{', '\\u{41}', '}', '~', '~n', '-', ' ', "'", '\u001b', '\ud800'),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 3 }),
)
const text = fc.array(piece, { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(''))
const key = fc.oneof(
  { arbitrary: text, weight: 8 },
  text.map((each) => each.repeat(130)),
  text.map(secretKey),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  fc.oneof(fc.ipV4(), fc.ipV6()).map((ip) => addressKey(ip)),
)

test('any key prints as visible text, which reads back as the same key', async () => {
  await fc.assert(
    fc.property(key, (each) => {
      const printed = textOfKey(each)
      expect(printed).not.toMatch(/[\p{C}\p{Zl}\p{Zp}']|^[ -]| $/u)
      expect(keyId(keyOfText(printed))).toBe(keyId(each))
    }),
    { seed: 14, numRuns: 2000 },
  )
})

test.for(['user:42', 'Zoë Müller', '東京', String.raw`CORP\ursula`])(
  '%s prints and reads as it is',
  (plain) => {
    expect(textOfKey(plain)).toBe(plain)
    expect(keyOfText(plain)).toBe(plain)
  },
)
