import { parse } from 'yaml'
import type { PostFields } from '../../../../client/shared/admin/posts.ts'
import { topicNames } from '../../../../client/shared/post.ts'
import { CipherError, causeOf } from '../../../errors.ts'
import { restrictiveLabels } from '../marking.ts'
import { suggestSlug } from '../slug.ts'

export interface FrontMatter {
  /** Only those that the file gives. */
  fields: Partial<PostFields> & Pick<PostFields, 'body'>
  isDraft: boolean
  isFeatured: boolean
  /** As typed, such as "amber". */
  tlp: string | undefined
  warnings: string[]
}

const block = /^\s*---[ \t]*\n(?:([\s\S]*?)\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)/

/** The other names are those of Jekyll, Hugo and Astro. */
const names = {
  title: ['title'],
  slug: ['slug'],
  excerpt: ['excerpt', 'description', 'summary'],
  category: ['category', 'categories'],
  topics: ['topics', 'topic', 'tags'],
  author: ['author', 'authors'],
  date: ['date', 'pubdate', 'publishdate'],
  draft: ['draft'],
  published: ['published'],
  featured: ['featured'],
  tlp: ['tlp'],
}

export function splitFrontMatter(text: string): FrontMatter {
  const [whole = '', yaml = ''] = block.exec(text) ?? []
  if (!whole && /^\s*(---|\+\+\+)[ \t]*\n\w+ ?[:=]/.test(text)) throw fault('must stand between two lines of ---')
  const given = readYaml(yaml)

  const values = (field: keyof typeof names): string[] | undefined => {
    const name = names[field].find((name) => given.has(name))
    const list = name === undefined ? undefined : [given.get(name)].flat()
    if (list && !list.every((value) => typeof value === 'string')) throw fault(`must give ${name} as text`)
    return list
  }
  const flag = (field: keyof typeof names): boolean | undefined => {
    const value = values(field)?.join()
    if (value && !/^(true|false|yes|no)$/i.test(value)) throw fault(`must give ${field} as true or false`)
    return value ? /^(true|yes)$/i.test(value) : undefined
  }

  const typedTopics = values('topics')?.flatMap((value) => value.split(',').map(suggestSlug).filter(Boolean))
  const fields = {
    title: values('title')?.join(', '),
    slug: values('slug')?.join(', '),
    excerpt: values('excerpt')?.join(', '),
    category: values('category')?.[0],
    topics: typedTopics && topicNames.filter((name) => typedTopics.includes(name)),
    author: values('author')?.join(', '),
    date: values('date')?.map(dayOf).join(', '),
  }
  const strangeTopics = typedTopics?.filter((typed) => !topicNames.some((name) => name === typed)) ?? []
  const strangeNames = [...given.keys()].filter((name) => !Object.values(names).flat().includes(name))
  // A marking under a name such as `classification` would otherwise be dropped with that name.
  const [strayMarking] = restrictiveLabels(strangeNames.map((name) => String(given.get(name))))
  return {
    fields: {
      ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)),
      body: text.slice(whole.length).replace(/^\n+/, ''),
    },
    isDraft: flag('draft') === true || flag('published') === false,
    isFeatured: flag('featured') === true,
    tlp: strayMarking ?? values('tlp')?.join(' '),
    warnings: [
      ...strangeTopics.map((typed) => `"${typed}" was left out of the topics, which are ${topicNames.join(', ')}.`),
      ...strangeNames.map((name) => `"${name}" in the front matter was ignored.`),
    ],
  }
}

function readYaml(yaml: string): Map<string, unknown> {
  let matter: unknown
  try {
    // Every value stays as it was typed, so that a title such as 1.10 or No is still text.
    matter = parse(yaml, { schema: 'failsafe', logLevel: 'error' }) ?? {}
  } catch (error) {
    throw fault(`is not valid YAML: ${causeOf(error).split(/:?\n/)[0]}. Put a value that has a colon in quotes`)
  }
  if (typeof matter !== 'object' || matter === null || Array.isArray(matter))
    throw fault('must be lines of name: value')
  return new Map(Object.entries(matter).map(([name, value]) => [name.toLowerCase(), value]))
}

/** YYYY-MM-DD from a timestamp or from a date such as "May 29, 2025". Anything else is left to be refused. */
function dayOf(typed: string): string {
  const [day] = /^\d{4}-\d\d-\d\d(?=$|[T ])/.exec(typed) ?? []
  const inWords = /^([a-z]{3,}\.? \d\d?,?|\d\d? [a-z]{3,}\.?) \d{4}$/i.test(typed) && new Date(`${typed} UTC`)
  const isRealDay = inWords && inWords.getUTCDate() === Number(/\d+/.exec(typed)?.[0])
  return day ?? (isRealDay ? inWords.toISOString().slice(0, 10) : typed)
}

function fault(words: string): CipherError {
  return new CipherError('bad_file', `The front matter ${words}.`)
}
