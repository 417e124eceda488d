import type { Restriction } from '../../../client/shared/tlp.ts'
import type { Context } from '../../context.ts'

/** Of a mail, or of what a campaign now mails. */
export async function markingOf({ db }: Context, { message_id }: { message_id: number }): Promise<Restriction | null> {
  const message = db.selectFrom('messages').select('marking').where('id', '=', message_id)
  return (await message.executeTakeFirst())?.marking ?? null
}

/** A filter's refusal may quote the subject or a link, so for restricted mail an alert keeps only the answer's codes. */
export async function redactForAlert(context: Context, about: { message_id: number }, text: string): Promise<string> {
  if (!(await markingOf(context, about))) return text
  return text.replace(/(: [45]\d\d(?:[ -][45]\.\d+\.\d+)?)\b.*/s, '$1')
}
