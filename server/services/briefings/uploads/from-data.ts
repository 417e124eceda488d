import type { BriefingData } from '../../../../client/shared/admin/briefings.ts'
import {
  type Briefing,
  kindOf,
  plainText,
  type Section,
  type Tlp,
  tlpLevels,
} from '../../../../client/shared/briefing.ts'
import type { CheckName } from '../../../../client/shared/campaign.ts'
import { passagesIn } from '../../../../client/shared/passages.ts'
import type { Context } from '../../../context.ts'
import { datePattern, readDate } from '../../../documents/dates.ts'
import { findTlp } from '../../../documents/tlp.ts'
import { CipherError } from '../../../errors.ts'
import { sha256 } from '../../../tokens.ts'
import type { Admin } from '../../admins/admin.ts'
import { withIndicators, withUnticked } from '../../indicators/attach.ts'
import { applyView } from '../edits/apply.ts'
import { checkEdits } from '../edits/check.ts'
import { findSports } from '../layout/sports.ts'
import { viewOf } from '../layout/view.ts'
import { withPatchFirst } from '../patch-first.ts'
import type { ReadBriefing } from '../read.ts'
import { redateDocument } from '../redate.ts'
import { findBriefingKey, findStoredBriefing } from '../store.ts'
import { maySeeUpload, restrictedError } from './access.ts'
import { type Match, matchUploads } from './match.ts'
import { sentencesOf } from './sentences.ts'
import { requirePictures } from './store.ts'

interface SubmittedBriefing extends ReadBriefing {
  /** The checks that were overridden when it was uploaded. */
  allowed: CheckName[]
}

/**
 * Makes a document again of the JSON that a caller sends, with the identity and the verdicts of its upload. What the JSON
 * leaves out is filled in from that upload, so a route must name its `caller`.
 */
export async function briefingFromData(
  context: Context,
  data: BriefingData,
  caller?: Admin,
  step: 'preview' | 'send' = 'send',
): Promise<SubmittedBriefing> {
  const givenDate = data.date ? requireDay(context, data.date) : null
  const found = await matchUploads(context, {
    token: data.upload_id ?? null,
    date: givenDate,
    sentences: sentencesOf({ ...viewOf(data.sections ?? []), ...data }, data.sections),
  })
  // An alert that quotes the day's briefing is not that briefing.
  const isOtherKind = !data.upload_id && data.kind && found.source && data.kind !== kindOf(found.source.briefing)
  const isHidden = caller && found.source && !(await maySeeUpload(context, caller, found.source))
  if (isHidden && data.upload_id) throw restrictedError()
  const match = isOtherKind || isHidden ? { ...found, source: null } : found
  const { source, lookalike } = match

  const kind = data.kind ?? source?.briefing.kind
  const date = data.date === undefined ? (source?.briefing.date ?? null) : givenDate
  const given = {
    title: data.title === undefined ? (source?.briefing.title ?? null) : data.title,
    sections: sectionsOf(data, source?.briefing.sections ?? []),
  }
  const tlp = markingOf(data, linesOf(given), match)
  const { title, sections } = redateDocument(given, {
    from: source?.briefing.date ?? null,
    to: date,
    order: context.config.dateOrder,
  })
  const view = viewOf(sections)
  const nba_warning = findSports(linesOf({ title, sections }).join('\n'))
  const briefing = { ...(kind && { kind }), title, date, ...view, tlp, nba_warning, warnings: [], sections }

  // Two alerts may have the same advice under different titles.
  const identity = [
    date,
    [...sentencesOf(view, sections).keys()].sort(),
    view.hyperlinks,
    ...(kind === 'alert' ? [title] : []),
  ]
  const hash = sha256(JSON.stringify(identity))
  const origin = source ?? lookalike
  const forcedTerms = origin?.isForced ? findSports(linesOf(origin.briefing).join('\n')).terms : []
  const isForced = nba_warning.terms.every((term) => forcedTerms.some((known) => sameWord(known, term)))
  const document: SubmittedBriefing = {
    briefing,
    fileHash: source?.fileHash ?? hash,
    textHash: source?.textHash ?? hash,
    fileDate: source ? source.briefing.date : date,
    pictures: await requirePictures(context, briefing),
    needsLayoutCheck: source?.needsLayoutCheck || sections.every(({ kind }) => kind === 'text'),
    isPlainText: origin?.isPlainText ?? false,
    allowed: isForced ? ['sports'] : [],
  }
  const stored = data.unticked ? null : await findStoredBriefing(context, await findBriefingKey(context, document))
  const unticked = data.unticked ?? stored?.latest.briefing.unticked
  const ticked = withUnticked(await withIndicators(context.config, briefing), unticked)
  return withPatchFirst(context, { ...document, briefing: ticked }, { step, isOn: data.patch_first })
}

function sectionsOf(data: BriefingData, uploaded: Section[]): Section[] {
  // A caller who does not refer to the rich form has said all that there is to say.
  const omitted = data.upload_id || data.sections?.length ? {} : { ...viewOf([]), hyperlinks: undefined }
  const given = data.sections?.length ? checkEdits(data.sections, uploaded).sections : uploaded
  const sections = applyView(given, { ...omitted, ...data })
  if (sections.some(({ groups }) => groups.some(({ title, blocks }) => title || blocks.length > 0))) return sections
  if (data.kind === 'alert')
    throw new CipherError('invalid_input', 'The alert is empty: it has no text under its title.')
  throw new CipherError('invalid_input', 'The briefing is empty: it has no headline, news or technical intelligence.')
}

/** The strictest marking wins, wherever it is found. The upload's own lines were judged in their place on the page. */
function markingOf(data: BriefingData, lines: string[], { source, lookalike }: Match): Tlp | null {
  const judged = new Set(source ? linesOf(source.briefing) : [])
  const added = findTlp(lines.filter((line) => !judged.has(line)))
  const markings = [data.tlp, source?.briefing.tlp, lookalike?.briefing.tlp, added.tlp]
  return tlpLevels.findLast((level) => markings.includes(level)) ?? null
}

function linesOf({ title, sections }: Pick<Briefing, 'title' | 'sections'>): string[] {
  const storyDates = sections.flatMap(({ groups }) => groups.map(({ date }) => date ?? ''))
  return [title ?? '', ...passagesIn(sections).map(plainText), ...storyDates]
}

function sameWord(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase()
}

function requireDay({ config }: Context, typed: string): string {
  const warnings = new Set<string>()
  const written = new RegExp(datePattern, 'iu').exec(typed.replace(/T\d.*/, ''))?.[0]
  const day = written && readDate(written, { order: config.dateOrder, today: null, warnings })
  if (day) return day
  const [fault = `${JSON.stringify(typed)} is not a date such as 2026-12-14.`] = warnings
  throw new CipherError('invalid_input', `cti_data.date: ${fault}`)
}
