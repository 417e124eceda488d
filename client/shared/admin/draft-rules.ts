import type { Section } from '../briefing.ts'
import type { BriefingData } from './briefings.ts'
import type { CheckedDraft, DraftFields } from './drafts.ts'

export const longestTitle = 1000

export const blankSection: Section = {
  kind: 'text',
  title: null,
  groups: [{ title: null, date: null, blocks: [{ type: 'paragraph', spans: [] }] }],
}

export function draftPath(id: number): string {
  return `/admin/cti?draft=${id}`
}

/** A draft as the calls that preview, test and send take it. */
export function ctiDataOf(
  { upload_id, tlp }: Pick<CheckedDraft, 'upload_id' | 'tlp'>,
  { kind, title, date, sections, patch_first, unticked }: DraftFields,
): BriefingData {
  // To those calls no sections mean those of the upload, which would bring back all that was dropped.
  return {
    upload_id,
    tlp,
    kind,
    title,
    date,
    patch_first,
    unticked,
    sections: sections.length > 0 ? sections : [blankSection],
  }
}
