import { sql } from 'kysely'
import { readNumbers } from '../../../db/numbers.ts'
import type { Context } from '../../context.ts'

const trigramLength = 3
/** With more occurrences than this, reading every row is quicker than reading them from the index. */
const manyOccurrences = 150_000

/** The ids of the submissions whose name, address or message holds the text, in any case. An id may come twice. */
export async function searchSubmissions(context: Context, text: string): Promise<number[]> {
  // An accent can be typed as part of its letter or after it. A NUL would end the query early.
  const forms = new Set(['NFC', 'NFD'].map((form) => text.replaceAll('\0', '\ufffd').normalize(form)))
  let ids: number[] = []
  for (const form of forms) {
    ids = ids.concat(await ([...form].length < trigramLength ? findShort(context, form) : findPhrase(context, form)))
  }
  return ids
}

function findPhrase({ db }: Context, text: string): Promise<number[]> {
  const phrase = `"${text.replaceAll('"', '""')}"`
  return readNumbers(db, sql`(select rowid as value from submission_search where submission_search match ${phrase})`)
}

/** Text that is too short to be a trigram is found as the beginning of one. */
async function findShort({ db }: Context, text: string): Promise<number[]> {
  const spellings = inEveryCase(text.toLowerCase())
  const ranges = spellings.map(
    (start) =>
      sql`select doc as value from submission_trigrams where term between ${start} and ${`${start}\u{10ffff}`}`,
  )
  const occurrences = await readNumbers(db, sql`(${sql.join(ranges, sql` union all `)} limit ${manyOccurrences})`)
  if (occurrences.length < manyOccurrences) return occurrences

  const tests = spellings.flatMap((spelling) => {
    const pattern = `%${spelling.replace(/[\\%_]/g, '\\$&')}%`
    return ['message', 'email', 'name'].map((column) => sql`${sql.ref(column)} like ${pattern} escape '\\'`)
  })
  return readNumbers(db, sql`(select id as value from submissions where ${sql.join(tests, sql` or `)})`)
}

/** LIKE ignores case for ASCII letters only, so the others are spelled every way. Sigma has two small forms. */
function inEveryCase(text: string): string[] {
  const [first, ...rest] = text
  if (first === undefined) return ['']
  const cases = first <= '~' ? [first] : [first, first.toUpperCase(), first.toUpperCase().toLowerCase()]
  const letters = new Set(cases.filter((letter) => letter.length === first.length))
  return inEveryCase(rest.join('')).flatMap((tail) => [...letters].map((letter) => letter + tail))
}
