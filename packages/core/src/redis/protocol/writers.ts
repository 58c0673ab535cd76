import { type StoredKeys, tagOfHash } from './keys.js'

// Encoding is synchronous, so one writer of each kind serves every batch, and none is allocated.

/** Little-endian numbers, as Lua's `struct.unpack` reads them. */
export class ByteWriter {
  readonly bytes: Buffer
  private readonly view: DataView
  size = 0

  constructor(capacity: number) {
    this.bytes = Buffer.alloc(capacity)
    this.view = new DataView(this.bytes.buffer, this.bytes.byteOffset, capacity)
  }

  byte(value: number | boolean): this {
    this.bytes[this.size++] = Number(value)
    return this
  }

  short(value: number): this {
    this.view.setUint16(this.size, value, true)
    this.size += 2
    return this
  }

  double(value: number): this {
    this.view.setFloat64(this.size, value, true)
    this.size += 8
    return this
  }

  /** Its length in bytes, then its bytes. */
  text(value: string): this {
    const length = this.bytes.write(value, this.size + 2)
    this.short(length).size += length
    return this
  }

  /** A loop, since most parts are a few bytes, and `copy` would make a view of each. */
  copyTo(target: Buffer, start: number): number {
    const { bytes, size } = this
    let end = start
    for (let index = 0; index < size; index++) target[end++] = bytes[index] as number
    return end
  }
}

/**
 * Numbers the stored keys of a batch from 1, each once. It is a hash table of our own because each
 * key's hash is known already, from finding its tag. A Map would hash the whole name again.
 */
export class KeyTable {
  names: string[] = []
  private scopes: string[] = []
  private keys: string[] = []
  private readonly numbers: Uint16Array

  /** `size` is a power of two, and more than a batch can have keys. */
  constructor(size: number) {
    this.numbers = new Uint16Array(size)
  }

  clear(): void {
    if (this.names.length === 0) return
    this.numbers.fill(0)
    this.names = []
    this.scopes = []
    this.keys = []
  }

  numberOf(stored: StoredKeys, scope: string, key: string, hash: number): number {
    const { numbers } = this
    const mask = numbers.length - 1
    // The lowest five bits are the tag, which all the keys of a Cluster's batch share.
    let cell = (hash >>> 5) & mask
    for (let number = numbers[cell]; number; number = numbers[cell]) {
      if (this.keys[number - 1] === key && this.scopes[number - 1] === scope) return number
      cell = (cell + 1) & mask
    }
    this.scopes.push(scope)
    this.keys.push(key)
    numbers[cell] = this.names.push(stored.name(tagOfHash(hash), scope, key))
    return this.names.length
  }
}
