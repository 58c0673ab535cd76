import { createHash } from 'node:crypto'
import { secretKey } from '@rl/core'
import { expect, test } from 'vitest'

test("a secret's id is the hash of its JSON, whatever characters it has", () => {
  const characters = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code))

  for (const character of [...characters, '\u2028', '\ud800', '😀']) {
    const secret = `key${character}`
    const digest = createHash('sha256').update(JSON.stringify(secret)).digest('base64url')

    expect(String(secretKey(secret))).toBe(`~s${digest.slice(0, 22)}`)
  }
})
