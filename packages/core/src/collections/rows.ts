/** A row's expiry, and then its cells. */
const WIDTH = 5
const MIN_CAPACITY = 16

export interface RowOwner {
  /** The number of its row, which changes when other rows are removed. */
  row: number
  value: unknown
}

/**
 * What is kept for one key: four cells that hold a number each, and any other value. In a blank
 * row, cell 0 and the expiry are before all times, the other cells are 0, and there is no value.
 *
 * It is a view that moves, so it holds only until its table is used again.
 */
export interface Row {
  get(cell: number): number
  set(cell: number, number: number): void
  /** From when the row may be forgotten. */
  expiresAt: number
  value: unknown
}

/**
 * Rows of numbers, side by side in one array, with a view of the current one. Reading a row costs
 * one cache miss. An object would cost two, as V8 keeps each large number in a box of its own.
 * Row 0 is a draft, which `add` copies.
 */
export class Rows<Owner extends RowOwner> implements Row {
  private numbers = new Float64Array(MIN_CAPACITY * WIDTH)
  private readonly owners: RowOwner[] = [{ row: 0, value: undefined }]
  /** Where the cells of the current row start. */
  private offset = 1

  get size(): number {
    return this.owners.length - 1
  }

  at(row: number): this {
    this.offset = row * WIDTH + 1
    return this
  }

  blankDraft(): this {
    this.numbers.fill(-Infinity, 0, 2).fill(0, 2, WIDTH)
    this.at(0).value = undefined
    return this
  }

  get(cell: number): number {
    return this.numbers[this.offset + cell] as number
  }

  set(cell: number, number: number): void {
    this.numbers[this.offset + cell] = number
  }

  get expiresAt(): number {
    return this.numbers[this.offset - 1] as number
  }

  set expiresAt(time: number) {
    this.numbers[this.offset - 1] = time
  }

  keepUntil(time: number): void {
    if (time > this.expiresAt) this.expiresAt = time
  }

  get owner(): Owner {
    return this.owners[(this.offset - 1) / WIDTH] as Owner
  }

  get value(): unknown {
    return this.owner.value
  }

  set value(value: unknown) {
    this.owner.value = value
  }

  add(owner: Owner, expiresAt: number): void {
    owner.row = this.owners.push(owner) - 1
    if (owner.row * WIDTH === this.numbers.length) this.resize()
    this.copy(0, owner.row)
    this.numbers[owner.row * WIDTH] = expiresAt
  }

  /** The last row fills the gap. Gives the owner of that row, unless it was the one removed. */
  remove(row: number): Owner | undefined {
    const last = this.owners.pop() as Owner
    const hasMoved = last.row !== row
    if (hasMoved) {
      this.copy(last.row, row)
      this.owners[row] = last
      last.row = row
    }
    if (4 * (this.size + MIN_CAPACITY) * WIDTH < this.numbers.length) this.resize()
    return hasMoved ? last : undefined
  }

  private copy(from: number, to: number): void {
    const { numbers } = this
    for (let at = 0; at < WIDTH; at++)
      numbers[to * WIDTH + at] = numbers[from * WIDTH + at] as number
  }

  private resize(): void {
    const before = this.numbers
    this.numbers = new Float64Array(2 * this.owners.length * WIDTH)
    this.numbers.set(before.subarray(0, this.owners.length * WIDTH))
  }
}
