import { type RawBuilder, sql } from 'kysely'
import { readNumbers } from '../../../db/numbers.ts'
import type { Context } from '../../context.ts'

const trigramLength = 3

/** The ids of the submissions whose name, address or message holds the text, in any case. */
export function searchSubmissions({ db }: Context, text: string): Promise<number[]> {
  // An accent can be typed as part of its letter or after it. A NUL would end the query early.
  const forms = [...new Set(['NFC', 'NFD'].map((form) => text.replaceAll('\0', '\ufffd').normalize(form)))]
  const isIndexed = forms.every((form) => [...form].length >= trigramLength)
  return readNumbers(db, isIndexed ? fromIndex(forms) : fromEveryRow(forms))
}

function fromIndex(forms: string[]): RawBuilder<unknown> {
  const phrases = forms.map((form) => `"${form.replaceAll('"', '""')}"`).join(' OR ')
  return sql`(select rowid as value from submission_search where submission_search match ${phrases})`
}

function fromEveryRow(forms: string[]): RawBuilder<unknown> {
  const tests = forms.flatMap(inEveryCase).flatMap((spelling) => {
    const pattern = `%${spelling.replace(/[\\%_]/g, '\\$&')}%`
    return ['message', 'email', 'name'].map((column) => sql`${sql.ref(column)} like ${pattern} escape '\\'`)
  })
  return sql`(select id as value from submissions where ${sql.join(tests, sql` or `)})`
}

/** LIKE ignores case for ASCII letters only, so the others are spelled both ways. */
function inEveryCase(text: string): string[] {
  const [first, ...rest] = text
  if (first === undefined) return ['']
  const cases = first <= '~' ? [first] : [first, first.toLowerCase(), first.toUpperCase()]
  const letters = new Set(cases.filter((letter) => letter.length === first.length))
  return inEveryCase(rest.join('')).flatMap((tail) => [...letters].map((letter) => letter + tail))
}
