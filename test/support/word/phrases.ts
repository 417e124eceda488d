// A few invented lines, for the tests that type one thing in many ways.
import { faultsIn } from '../reading.ts'
import { wordFile } from './file.ts'
import { h1, h2, p, title } from './markup.ts'

export const [gateway, freight] = ['Gateway flaw is under attack', 'Ransomware stops a freight firm']
export const [session, phones] = ['Anyone can open a session on it.', 'Bookings are taken by telephone.']
export const [clinic, police, rule] = [
  'A clinic lost patient records.',
  'Police seized forty servers.',
  'A rule is out for comment.',
]
export const bold = (text, size = undefined) => p(text, { bold: true, size })
export const top = [title('Daily Brief'), '14 December 2026']
export const lead = [h1('Headlines'), h2(gateway), session]

export const twoStories = (first = null, second = null) => [
  { title: gateway, date: first, content_has: [session] },
  { title: freight, date: second, content_has: [phones] },
]

/** Each of a table's layouts is put after `opening`, and must read as `expected`. */
export async function eachReadsAs(t, opening, expected, layouts) {
  for (const [name, body] of Object.entries(layouts))
    t.same(await faultsIn(wordFile([opening, body]), expected), [], name)
}
