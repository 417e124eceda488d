import type { DraftFields } from '../../../../client/shared/admin/drafts.ts'
import { type Briefing, plainText } from '../../../../client/shared/briefing.ts'
import { uncitedNotes } from '../../../../client/shared/footnotes.ts'
import { passagesIn } from '../../../../client/shared/passages.ts'
import type { Context } from '../../../context.ts'
import { findTlp } from '../../../documents/tlp.ts'
import { isLiveValueWarning, liveValueWarnings } from '../../indicators/attach.ts'
import { checkEdits } from '../edits/check.ts'
import type { ReadBriefing } from '../read.ts'

/** What an editor should look at: `typed` is the draft, and `mailed` what the checks made of it. */
export function warningsOf(typed: DraftFields, mailed: Briefing, uploaded: Briefing): string[] {
  const uploadedLines = new Set(linesOf(uploaded))
  const mailedNotes = uncitedNotes(mailed.sections)
  const warnings = [
    ...(mailed.nba_warning.detected ? [`The document has sports terms: ${mailed.nba_warning.terms.join(', ')}.`] : []),
    ...standingWarnings(mailed, uploaded).filter((warning) => !isLiveValueWarning(warning)),
    ...liveValueWarnings(mailed),
    ...findTlp(linesOf(mailed).filter((line) => !uploadedLines.has(line))).warnings,
    ...checkEdits(typed.sections, uploaded.sections).warnings,
    ...uncitedNotes(typed.sections).map((mark) =>
      mailedNotes.includes(mark)
        ? `Note ${mark} is mailed, though its mark is not in the text. Drop it if its story is gone.`
        : `Note ${mark} is left out, since its mark is no longer in the text.`,
    ),
  ]
  return [...new Set(warnings)]
}

/** The warnings from reading its file that still apply. For a briefing from the desk, they are stored with its upload. */
export async function readersWarnings({ db }: Context, { briefing, textHash }: ReadBriefing): Promise<string[]> {
  const uploads = db.selectFrom('uploads').select('data').where('text_hash', '=', textHash)
  const upload = await uploads.orderBy('id', 'desc').limit(1).executeTakeFirst()
  return [...new Set([...briefing.warnings, ...(upload ? standingWarnings(briefing, JSON.parse(upload.data)) : [])])]
}

/** The reader's warnings, less those about a date that has been corrected or about words that are gone. */
function standingWarnings(mailed: Briefing, uploaded: Briefing): string[] {
  const [before = '', now = ''] = [uploaded, mailed].map((briefing) => linesOf(briefing).join('\n'))
  return uploaded.warnings.filter((warning) => {
    const [, quoted] = /“…?(.+?)…?”/s.exec(warning) ?? []
    if (quoted && before.includes(quoted)) return now.includes(quoted)
    return mailed.date === uploaded.date || !/\bdated?\b|is ambiguous/i.test(warning)
  })
}

function linesOf({ title, sections }: Briefing): string[] {
  return [title ?? '', ...passagesIn(sections).map(plainText)]
}
