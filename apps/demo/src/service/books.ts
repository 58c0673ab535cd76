export interface Book {
  id: number
  title: string
  author: string
  year: number
}

export const books: Book[] = [
  { id: 1, title: 'The Time Machine', author: 'H. G. Wells', year: 1895 },
  { id: 2, title: 'Frankenstein', author: 'Mary Shelley', year: 1818 },
  { id: 3, title: 'Persuasion', author: 'Jane Austen', year: 1817 },
  { id: 4, title: 'Flatland', author: 'Edwin A. Abbott', year: 1884 },
  { id: 5, title: 'Middlemarch', author: 'George Eliot', year: 1872 },
  { id: 6, title: 'Moby-Dick', author: 'Herman Melville', year: 1851 },
]

/** The other books, nearest in time first. */
export function similarTo(book: Book): Book[] {
  const distance = ({ year }: Book) => Math.abs(year - book.year)
  return books.filter((other) => other !== book).sort((a, b) => distance(a) - distance(b))
}
