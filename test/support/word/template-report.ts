import { wordFile } from './file.ts'
import { h1, p, title } from './markup.ts'

export const templateHeadings = ['Actor profile', 'Victims', 'Indicators', 'Outlook']

/** A report with none of a briefing's three sections. `dateline` makes its text its own. */
export function templateReport(dateline, headings = templateHeadings) {
  const sections = headings.flatMap((heading) => [h1(heading), p(`This is what we know so far about part ${heading}.`)])
  return wordFile([title('Actor report'), p(dateline), ...sections])
}
