import type { ReplyDraft } from '../../shared/admin/submissions.ts'
import { formatCount } from '../../shared/format-count.ts'
import { keep, readKept, useKept } from '../kit/kept.ts'

export interface NotesDraft {
  text: string
  /** The saved notes that the admin started from. */
  basedOn: string
}

type Id = number | string
const notesName = (id: Id): string => `notes-${id}`
const replyName = (id: Id): string => `reply-${id}`

export function useNotesDraft(id: Id): ReturnType<typeof useKept<NotesDraft>> {
  return useKept<NotesDraft>(notesName(id))
}

export function useReplyDraft(id: Id): ReturnType<typeof useKept<ReplyDraft>> {
  return useKept<ReplyDraft>(replyName(id))
}

/** After a save. Whatever was typed while it was under way stays, as a draft on top of what was saved. */
export function forgetSavedNotes(id: Id, saved: string): void {
  const text = readKept<NotesDraft>(notesName(id))?.text ?? saved
  keep(notesName(id), text === saved ? null : { text, basedOn: saved })
}

/** A draft that was changed while the reply was under way stays. */
export function forgetSentReply(id: Id, sent: ReplyDraft): void {
  const draft = readKept<ReplyDraft>(replyName(id))
  if (draft?.subject === sent.subject && draft.message === sent.message) keep(replyName(id), null)
}

export function forgetDrafts(id: Id): void {
  keep(notesName(id), null)
  keep(replyName(id), null)
}

/** Used in place of `maxLength`, which would cut off the end of a paste without a word. */
export function lengthProblem(text: string, limit: number): string | undefined {
  if (text.length <= limit) return undefined
  return `This has ${formatCount(text.length)} characters. Please shorten it to ${formatCount(limit)}.`
}
