import type { SectionKind } from '../../../../client/shared/briefing.ts'

export type BriefingKind = Exclude<SectionKind, 'text'>

export interface SectionName {
  kind: BriefingKind
  certainty: 'sure' | 'likely' | 'faint'
}

type Pattern = SectionName & { pattern: RegExp }

const subject = '(?:(?:cyber ?security|cyber|security|infosec|threat|cti|daily|weekly|morning|global) )*'
const stories =
  '(?:headlines?|stories|story|news(?: items| stories)?|items|developments|updates|reads|reading|events|articles|reporting|coverage|highlights|topics|incidents)'

/** Names that mean a section wherever they stand as a heading. */
const names: [BriefingKind, string][] = [
  [
    'other_news',
    `(?:in )?(?:other|more|additional|further|general|miscellaneous|misc|secondary|related)(?: notable| noteworthy| relevant| industry)? ${subject}(?!reading)${stories}(?: in brief| of note| of interest| by category| and updates)?`,
  ],
  [
    'other_news',
    `${subject}(?:news )?(?:in brief|round ?up|briefs|shorts|bites|bytes)|briefly(?: noted)?|news (?:digest|wrap(?: ?up)?|by category)`,
  ],
  [
    'other_news',
    'what else(?: (?:is happening|happened|we are reading|you need to know))?|also (?:in the news|noted|noteworthy|notable|of note|of interest|today|this week|making news|worth (?:noting|knowing|reading|a look|a read|your time)|happening)',
  ],
  [
    'other_news',
    '(?:quick|short) (?:hits|takes|reads|news|items|bites|updates)|(?:the )?rest of the news|elsewhere(?: in (?:the news|security|cyber ?security|cyber))?|everything else',
  ],
  [
    'headlines',
    `(?:top |main |key |major |lead |news |executive |the )*${subject}(?:headlines|headline (?:news|stories|items|summary))`,
  ],
  [
    'headlines',
    `(?:the )?(?:top|main|key|major|lead|leading|big|biggest|featured?|breaking|priority|critical|significant)(?: \\d+| three| five| ten)? ${subject}(?:stories|story|news(?: stories| items)?|headlines?|developments|items)|front page`,
  ],
  [
    'technical_intelligence',
    `(?:the )?${subject}tech(?:nical)? ${subject}(?:intelligence|intel|details?|analysis|notes|corner|updates?|information|info|section|summary|brief(?:ing)?|insights|findings|appendix|annex|data|indicators|deep dives?|round ?up|report(?:s|ing)?|observations|briefs|bits?|items|breakdown|advisories|bulletin|digest|watch|desk)(?: and \\w+(?: of compromise)?)?`,
  ],
  [
    'technical_intelligence',
    '(?:tactical|operational) (?:threat )?(?:intelligence|intel)|for (?:the )?(?:defenders|soc|analysts|practitioners|blue teams?|(?:threat )?hunters|(?:security|technical) teams)|(?:defender|analyst|soc|blue team|hunter)s? (?:corner|desk)',
  ],
  ['headlines', '[aà] la une|(?:les )?(?:grands|gros) titres|manchettes|faits saillants'],
  ['other_news', 'autres (?:nouvelles|actualit[eé]s)|en bref|br[eè]ves'],
  ['technical_intelligence', '(?:renseignements?|d[eé]tails|informations|veille|analyse) techniques?'],
]

const topic =
  '(?:(?:new|critical|key|notable|exploited|network) )?(?:vulnerabilit(?:y|ies)(?: watch| updates| intelligence)?|cves?|iocs?|ttps?|' +
  'indicators(?: of compromise)?(?: iocs?)?|patch(?:es| watch)|exploits|advisories|detections?(?: rules| notes| guidance)?|malware analysis|mitigations)'
const topics = `${topic}(?:(?: and)? ${topic})*`
const technicalTopic = new RegExp(`^${topics}$`)

/** Names that could as well be a category, and mean a section only when they are set like the other sections. */
const looseNames: [BriefingKind, string][] = [
  ['technical_intelligence', topics],
  [
    'headlines',
    `headline|(?:key |top )?highlights|(?:top|key|main|major|priority|critical|significant) ${subject}(?:threats|incidents|events|alerts|updates|activity|reporting|intelligence)|(?:the )?(?:top|big) (?:three|five|ten)|(?:in the )?spotlight|need to know|what you need to know|what matters(?: most)?|must reads?|(?:the )?(?:big (?:picture|ones?)|lead)|top(?: of (?:the news|mind))?|in focus`,
  ],
  [
    'other_news',
    `(?:industry |sector |world |latest |in the )?${subject}(?:news|news and updates)|(?:industry|sector) updates|around the (?:web|world|industry|sector)|other(?: activity)?|misc(?:ellaneous)?|in case you missed it|icymi|on (?:the|our) radar|worth (?:noting|knowing|a look)|of note|noteworthy`,
  ],
  [
    'technical_intelligence',
    'technical|threat (?:intelligence|intel|analysis|research|details|data|indicators|hunting(?: \\w+)?)|deep dives?|under the hood',
  ],
]

/** A few words that include one of these. */
const keywords: [BriefingKind, string][] = [
  [
    'technical_intelligence',
    'tech|technical|iocs?|indicators|vulnerabilit(?:y|ies)|cves?|ttps?|defenders?|detections?',
  ],
  ['headlines', 'headlines?|(?:top|lead|main|big|key) \\w+ (?:stories|news)'],
  ['other_news', 'news|round ?up|in brief|also|elsewhere|wires?'],
]

const compile = (list: [BriefingKind, string][], certainty: SectionName['certainty'], around = ''): Pattern[] =>
  list.map(([kind, name]) => ({ kind, certainty, pattern: new RegExp(`^${around}(?:${name})${around}$`) }))
const longestName = 70
const surePatterns = compile(names, 'sure')
const patterns = [
  ...surePatterns,
  ...compile([...names, ...looseNames], 'likely'),
  ...compile(keywords, 'faint', '(?: ?\\b\\w+\\b ?){0,3}'),
]

/** In lower case, less numbering, punctuation and words such as "today's". */
function nameOf(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\b(?:\w ){3,}\w\b/g, (spaced) => spaced.replaceAll(' ', ''))
    .replace(/['’]| \((?:iocs?|cont\S*|\d+[^)]*|(?:last|past) [^)]*)\)/g, '')
    .replace(/[&+/]/g, ' and ')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
    .replace(/^(?:(?:section|part) (?:\w|[ivx]+|one|two|three) |\d+ |[ivx]+ )+/, '')
    .replace(/^(?:todays|this (?:week|morning)s|the days) /, '')
    .replace(
      / (?:today|(?:of|for) (?:the day|the week|today)|this week|continued|contd|cont|at a glance|\d+(?: items)?)$/,
      '',
    )
}

export function sectionNamed(heading: string): SectionName | null {
  if (heading.length > longestName) return null
  const unqualified = heading.replace(/\s(\(.*\)\W*|[–—|-] .*)$|: .*/, '')
  const spellings = [...new Set([heading, unqualified])].map(nameOf)
  const isNamed = ({ pattern, certainty }: Pattern): boolean =>
    spellings.slice(0, certainty === 'sure' ? 1 : 2).some((name) => pattern.test(name))
  const found = patterns.find(isNamed)
  return found ? { kind: found.kind, certainty: found.certainty } : null
}

export function isSectionName(heading: string): boolean {
  const name = heading.length > longestName ? '' : nameOf(heading)
  return surePatterns.some(({ pattern }) => pattern.test(name))
}

export function isTechnicalTopic(heading: string): boolean {
  return heading.length <= longestName && technicalTopic.test(nameOf(heading))
}

const storyLabel = new RegExp(
  '^(?:why (?:it|this) matters(?: to \\w+)?|what (?:happened|to do(?: now| next)?|we know(?: so far)?|you (?:should|can) do|(?:it|this) means(?: for \\w+)?|to watch|s next)|whats next|so what|' +
    'what (?:we|you|to)(?: \\w+){1,3}(?: (?:now|next|today|so far|about (?:it|this)))?|who(?: is|s| should)(?: \\w+){1,2}|how (?:it works|to (?:respond|protect yourself))|' +
    '(?:(?:our|analysts?|key|business|potential|recommended|required|immediate|technical|executive|the) )?' +
    '(?:summary|overview|background|context|details?|description|impact|risk|severity|assessment|analysis|comments?|commentary|notes?|take|takeaways?|points|view|actions?(?: required| items)?|' +
    'recommendations?|mitigations?|remediation|next steps|bottom line|big picture|updates?|status|timeline|relevance|attribution|confidence|tags|cvss|cves?|iocs?|indicators(?: of compromise)?|important|warning|tl dr|bluf)|' +
    'affected(?: \\w+)?|sources?|references?|links?|read more|further reading|date|published)$',
)

/** A label inside a story, such as "Why it matters". */
export function isStoryLabel(heading: string): boolean {
  return heading.length < 50 && storyLabel.test(nameOf(heading))
}

/** A line such as "Severity: High". */
export function isStoryField(text: string): boolean {
  return isStoryLabel(/^[^:\d]+(?=:| \d)/.exec(text)?.[0].trim() ?? '')
}

/** An analyst's remark on the item above. */
export function isRemark(text: string): boolean {
  return /^(?:(?:analyst(?:['’]s)?|our) (?:comment|note|take|view)|comment|why (?:it|this) matters|so what)[:?]/i.test(
    text,
  )
}

/** The label before a story's title, where stories are typed as forms. */
export function isTitleLabel(label: string): boolean {
  return label.length < 20 && /^(title|headline|story|subject|topic)$/.test(nameOf(label))
}

/** The heading of a sidebar, which is neither a story nor a category. */
export function isAside(heading: string): boolean {
  const aside = /^(at a glance|in (this|todays) \w+|by the numbers|did you know|(quote|tip|number) of the \w+)$/
  return aside.test(heading.toLowerCase().replace(/[^\w ]/g, '')) || isClosingHeading(heading)
}

export function isClosingHeading(heading: string): boolean {
  return /^(about( us| (this|the) \w+| cipher)?|contact( us| details| information)?|get in touch|questions( \w+ feedback)?|feedback|disclaimer|legal( notice)?|closing( \w+)?|final (thoughts?|words?|notes?)|conclusions?|sign off|(handling|distribution)( \w+)?|until (next time|tomorrow))$/.test(
    nameOf(heading),
  )
}

const topicWord =
  /^(?:and|ransomware|malware|phishing|scams?|fraud|(?:cyber)?crime|data|breach(?:es)?|leaks?|incidents?|privacy|policy|regulat(?:ion|ory)|legal|compliance|government|law|enforcement|espionage|nation|state|apts?|threats?|actors?|hacktivism|geopolitics|industry|business|research|cloud|saas|mobile|identity|ai|ot|ics|iot|supply|chain|critical|infrastructure|health(?:care)?|financ(?:e|ial)|energy|education|retail|sector|security|tools|patches|vuln(?:s|erabilities)?|recommend(?:ed|ations)|actions|global|north|latin|americas?|europe|asia|pacific|middle|east|africa|emea|apac)$/

/** Whether words name a kind of news, as a category does, and not a firm or an event. */
export function isTopic(name: string): boolean {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
  return isTechnicalTopic(name) || (words.length > 0 && words.every((word) => topicWord.test(word)))
}
