/** A heading without its numbers and dates. "2. Actor: Lazarus (May 2026)" has the label "actor". */
interface Heading {
  words: string[]
  label: string
}

/** Any report may have these, a client's too, so they say little about which template it is on. */
const stockHeadings = new Set(
  `abstract, analysis, appendices, appendix, approach, assessment, background, conclusion, conclusions, contact,
  contents, details, disclaimer, executive summary, findings, glossary, impact, introduction, key findings, key points,
  key takeaways, management summary, methodology, next steps, objectives, overview, purpose, recommendation,
  recommendations, references, remediation, results, scope, sources, summary, table contents, technical details,
  timeline`.split(/,\s+/),
)

const typedNumber = /^\W*(?:(?:part|section|chapter) \w+|[\d.]+|[ivx]+|[a-z])[.):]\s/
const ignoredWord = new RegExp(
  '\\d|^(?:[a-z]|an|and|for|in|of|on|the|to|(?:mon|tues|wednes|thurs|fri|satur|sun)day|jan(?:uary)?|feb(?:ruary)?|' +
    'mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)$',
)
/** More than any template has. Comparing takes time by the square of the count. */
const mostHeadings = 100

/** Whether a later file could be known by these main headings. */
export function canBeRecognised(headings: string[]): boolean {
  return areEnough(parse(headings))
}

/**
 * Whether a file has much the same main headings as a remembered layout. It may leave out half of them. Each heading
 * of its own takes a sixth off that allowance, since a related template is one that both drops some and adds others.
 */
export function matchesLayout(fileHeadings: string[], layoutHeadings: string[]): boolean {
  const [parsedFile, parsedLayout] = [parse(fileHeadings), parse(layoutHeadings)]
  const [file, layout] = [withoutNames(parsedFile, parsedLayout), withoutNames(parsedLayout, parsedFile)]
  const kept = keptHeadings(file, layout)
  const added = file.length - kept.length
  if (!areEnough(kept) || added >= kept.length) return false

  const [own, keptOwn] = [layout.filter(isDistinctive).length, kept.filter(isDistinctive).length]
  if (own === 0) return added === 0 && kept.length === layout.length
  return 2 * keptOwn >= own && 6 * kept.length >= (3 + added) * layout.length
}

function parse(headings: string[]): Heading[] {
  const wordsOf = (text: string): string[] =>
    (text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).filter((word) => !ignoredWord.test(word))
  const parsed = headings.map((heading) => {
    const text = heading.normalize('NFKC').toLowerCase().replace(typedNumber, '')
    const labels = text.split(/[:(—|]| [-–] /).map(wordsOf)
    return { words: wordsOf(text), label: labels.find((words) => words.length > 0)?.join(' ') ?? '' }
  })
  const distinct = new Map(parsed.filter(({ label }) => label).map((heading) => [heading.words.join(' '), heading]))
  return [...distinct.values()].slice(0, mostHeadings)
}

function isDistinctive({ label }: Heading): boolean {
  return !stockHeadings.has(label)
}

function areEnough(headings: Heading[]): boolean {
  return headings.length >= 3 || headings.filter(isDistinctive).length >= 2
}

/** A word that recurs in one file's headings and is in none of the other's is its subject: "Detecting Lazarus". */
function withoutNames(headings: Heading[], others: Heading[]): Heading[] {
  const count = (list: Heading[], word: string): number => list.filter(({ words }) => words.includes(word)).length
  const isName = (word: string): boolean => count(headings, word) > 1 && count(others, word) === 0
  return headings.map(({ words, label }) => ({ words: words.filter((word) => !isName(word)), label }))
}

/** The layout's headings that the file has. One of the file's stands for one of the layout's at most. */
function keptHeadings(file: Heading[], layout: Heading[]): Heading[] {
  const unmatched = new Set(file)
  const kept = new Set<Heading>()
  for (const isMatch of [isSame, isAlike]) {
    for (const heading of layout.filter((heading) => !kept.has(heading))) {
      const match = [...unmatched].find((candidate) => isMatch(candidate, heading))
      if (match && unmatched.delete(match)) kept.add(heading)
    }
  }
  return [...kept]
}

function isSame(one: Heading, other: Heading): boolean {
  return one.words.length > 0 && one.words.join(' ') === other.words.join(' ')
}

/** "Actor: Lazarus" is like "Actor: Sandworm", and "Who is Lazarus" like "Who is Sandworm". */
function isAlike(one: Heading, other: Heading): boolean {
  if (one.label === other.label) return true
  const shared = one.words.filter((word) => other.words.includes(word)).length
  const isMostlyShared = shared >= 2 && 2 * shared >= Math.max(one.words.length, other.words.length)
  return isMostlyShared && isDistinctive(one) && isDistinctive(other)
}
