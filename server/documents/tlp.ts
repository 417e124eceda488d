import { type Tlp, tlpLevels } from '../../client/shared/briefing.ts'
import { excerptsOf } from './excerpts.ts'
import { matchesIn } from './matches.ts'

interface TlpFindings {
  /** The strictest marking. */
  tlp: Tlp | null
  /** One for each restrictive label that is only mentioned. */
  warnings: string[]
}

const name = String.raw`(?:T\.?L\.?P\.?|traffic[ -]light protocol(?: \(TLP\))?)(?: ?(?:v?[12]\.0|level|marking|rating|label|classification|designation))?`
const otherNames: Record<string, string> = { ROUGE: 'RED', AMBRE: 'AMBER', VERT: 'GREEN', YELLOW: 'AMBER' }
const colour = 'clear|white|green|amber|yellow|red|rouge|ambre|vert'
const boxed = (box: string): string => String.raw`${box} ?(?:TLP\W{0,3})?(?:${colour})(?:\W{1,3}strict)?\b`
const [ticked, unticked] = [new RegExp(boxed('[☒☑]'), 'i'), new RegExp(boxed('☐'), 'gi')]
const label = new RegExp(
  String.raw`(?<![\p{L}\p{N}])${name}[\s:_=/|.–—-]{0,6}[\[(]?(${colour})(?:[\s+_–—(/-]{0,3}(strict))?(?![\p{L}\p{N}])`,
  'giu',
)
const nameAlone = new RegExp(String.raw`^\s*${name}[\s:]*$`, 'i')
const fieldName =
  /(^|[|•·\t])[^\p{L}]*(\p{L}+ ){0,2}(classification|classified|marking|marked|handling|distribution|sharing|sensitivity|tlp)( \p{L}+)?\W*$/iu
const handlingWords =
  /^(?:[^\p{L}]|\b(?:strictly|confidential|restricted|sensitive|internal|official|private|proprietary|unclassified|draft|for|use|only|members?|clients?|recipients?|do|not|forward|share|distribute|distribution|limited|disclosure|and|or)\b)*$/iu
const aboutItself = /\bthis (\p{L}+ ){0,2}(is|has been|carries|is being) (\p{L}+ ){0,3}$/iu
/** The document speaks of itself, or tells its reader what to do. */
const selfReference =
  /\b(?:this|these|today['’]s|the present) (?:[\p{L}-]+ ){0,2}(?:brief(?:ing)?|document|report|advisory|bulletin|newsletter|alert|e-?mail|message|information|product|assessment|update|digest|edition|issue|material|contents?|note|analysis|paper|pages?|publication|findings|indicators|intelligence)\b|\bherein\b|\b(?:information|contents?|details|material) (?:above|below)\b|\b(?:ce|le présent) (?:document|rapport|bulletin)\b|(?:^|[.!?:] )(?:please|treat|handle|share|do not|(?:you|recipients|readers|clients|members) (?:may|must|can|should)|(?:issued|shared|distributed|released|provided|marked|classified|handled)\b|(?:onward |further )?(?:distribution|disclosure|sharing) is (?:limited|restricted|governed|subject))/iu
const appliesLabel =
  /\b(?:under|as|at|is|are|remains?|marked|classified|labell?ed|designated|rated|carr(?:y|ies)|to|per|with|by|within|share|contains?|sous|est)(?: (?:the )?(?:terms|rules) of| the| an?)?:? [“"'[(]?$/i

function labelsIn(text: string): RegExpExecArray[] {
  return matchesIn(normalise(text), label)
}

function normalise(text: string): string {
  return /^[ -~]*$/.test(text) ? text : text.normalize('NFKC').replace(/\p{Cf}/gu, '')
}

export function isOnlyMarking(text: string): boolean {
  if (text.length > 70) return false
  const [match] = labelsIn(text)
  if (!match) return false
  const before = match.input.slice(0, match.index)
  const isBare = !/[\p{L}\p{N}]/u.test(before) || /^\W*(classification|marking|handling|tlp)\W*$/i.test(before)
  return isBare && !/[\p{L}\p{N}]/u.test(match.input.slice(match.index + match[0].length))
}

/**
 * A label marks the document when it leads a line or stands apart from the words around it.
 * So does one in a sentence on how this document may be shared. `prominent` is the text of page headers, footers and
 * the title block, where only a label amid another sentence does not. In `labels` any does.
 */
export function findTlp(lines: string[], prominent: string[] = [], labels: string[] = []): TlpFindings {
  let strictest = -1
  const mentions = new Map<Tlp, string>()
  const search = (text: string, isProminent: boolean): void => {
    for (const { 0: found, 1: color = '', 2: strict, index, input } of labelsIn(text)) {
      const level = levelOf(color, strict)
      const before =
        input
          .slice(Math.max(index - 200, 0), index)
          .split('\n')
          .at(-1) ?? ''
      const after = input.slice(index + found.length, index + found.length + 60).split('\n')[0] ?? ''
      if (isMarking(before, after, isProminent)) strictest = Math.max(strictest, tlpLevels.indexOf(level))
      else if (level !== 'CLEAR' && !mentions.has(level)) {
        const find = { start: before.length, end: before.length + found.length }
        mentions.set(level, excerptsOf(before + found + after, [find]).join(''))
      }
    }
  }
  for (const [, color = '', strict] of labels.flatMap(labelsIn)) {
    strictest = Math.max(strictest, tlpLevels.indexOf(levelOf(color, strict)))
  }
  // On a form, only the ticked label counts. A box that stands after its label says nothing about the next.
  const isForm = [...prominent, ...lines].some((text) => ticked.test(text))
  const chosen = (text: string): string =>
    isForm && !/\p{L} ?[☐☒☑]\s*$/u.test(text.slice(-20))
      ? text
          .replace(unticked, '')
          .replace(/(?<!\s)\s*[☒☑] ?/g, ' ')
          .trim()
      : text
  for (const text of withValues(prominent.map(chosen))) search(text, true)
  for (const text of withValues(lines.map(chosen))) search(text, false)

  const warnings = [...mentions]
    .filter(([level]) => tlpLevels.indexOf(level) > strictest)
    .map(
      ([level, context]) =>
        `TLP:${level} is mentioned, but not as a marking. Check that this may be shared: “${context}”`,
    )
  return { tlp: tlpLevels[strictest] ?? null, warnings }
}

/** "TLP" in one cell or paragraph may have its colour in the next. */
function withValues(lines: string[]): string[] {
  return lines.map((text, at) =>
    text.length < 70 && nameAlone.test(text) ? `${text.trim()} ${lines[at + 1]?.trim()}` : text,
  )
}

function levelOf(color: string, strict: string | undefined): Tlp {
  const typed = otherNames[color.toUpperCase()] ?? color.toUpperCase()
  if (typed === 'AMBER' && strict) return 'AMBER+STRICT'
  return tlpLevels.find((level) => level === typed) ?? 'CLEAR'
}

function isMarking(before: string, after: string, isProminent: boolean): boolean {
  if (/^[^\p{L}]*(\(?([a-z]|[ivx]+)[.)]\s|o\s)?[^\p{L}]*$/iu.test(before)) return true
  if (
    /\b(first|originally|previously|initially|formerly) \w+ (as|under|at) $/i.test(before) &&
    /\bnow\b.*\bTLP/i.test(after)
  )
    return false
  if (appliesLabel.test(before) ? selfReference.test(before) : /(^|[.!?] )$/.test(before) && selfReference.test(after))
    return true
  const isFollowedByWords = /^[\s,]*\p{Ll}/u.test(after)
  if (isProminent) {
    const isInSentence = /(^|\s)(\p{Ll}+|The|An?),? $/u.test(before) && (isFollowedByWords || /^[.,]/.test(after))
    return !isInSentence || aboutItself.test(before) || fieldName.test(before)
  }
  const isField = fieldName.test(before) && !isFollowedByWords
  const standsApart = /([|•·\t–—:/[(]|\s-|[.!?]\s)\s*$/.test(before) && /^\s*[\])]?\.?\s*($|[|•·\t/–—]|- )/.test(after)
  const leadsAfterLabel = /^[^.]{0,80}[:–—]\s*[[(]$/.test(before) && /^[\])]/.test(after)
  const isBanner = handlingWords.test(`${before} ${after}`)
  return isField || standsApart || leadsAfterLabel || isBanner
}
