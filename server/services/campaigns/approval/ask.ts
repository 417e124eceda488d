import type { Context } from '../../../context.ts'
import { sha256 } from '../../../tokens.ts'
import type { StoredContent } from '../content.ts'
import { saveUnapproved } from '../create.ts'
import type { Held } from '../hold.ts'
import { currentMessage, listCampaignsOf } from '../revise.ts'
import { markWaiting, releaseDraft } from '../status.ts'
import { announceRequest } from './announce.ts'
import { approversOf, isProgram } from './approvers.ts'
import type { Asker, Change } from './change.ts'
import { freeze } from './frozen-content.ts'
import { holdFor } from './hold.ts'
import { addRequest, endRequest, listRequestsAbout, type Request } from './requests.ts'

/** Makes a request in place of any that waits, unless the same has been asked already. */
export async function askForApproval(
  context: Context,
  change: Change,
  asker: Asker,
  history: Request[],
): Promise<Held> {
  const { kind, content, lists } = change
  const { actor } = asker
  const { html, text } = content.render('preview')
  const fingerprint = fingerprintOf(change, html)
  const terms = JSON.stringify(change.terms)
  const answer = findAnswer(history, { fingerprint, terms, asked_by: actor })
  if (answer) return holdFor(context, answer)

  const text_hash = sha256(text)
  const sameText = history.findLast((request) => request.text_hash === text_hash)
  const edited_by = sameText?.edited_by ?? (await content.findLastEditor?.(context)) ?? actor
  const stored = await storeIfUnseen(context, change, actor)
  const campaign_id = await campaignToWait(context, change, stored, asker, history)

  const earlier = history.find(({ state }) => state === 'waiting')
  if (earlier) await endRequest(context, earlier, 'replaced', actor)
  if (earlier && earlier.campaign_id !== campaign_id) {
    await releaseDraft(context, earlier.campaign_id, 'Another request took its place.')
  }
  const request = await addRequest(context, {
    campaign_id,
    kind,
    fingerprint,
    text_hash,
    subject: content.subject,
    lists: JSON.stringify(lists),
    terms,
    asked_by: actor,
    edited_by,
    content: freeze(content, stored.revision, change.difference),
  })
  // Approvers are not told again if the mail is the same, as when only its time has changed.
  if (earlier?.fingerprint !== fingerprint) {
    const approvers = await approversOf(context, request, await listRequestsAbout(context, stored.key))
    await announceRequest(context, request, approvers, change.recipients)
  }
  return holdFor(context, request)
}

function fingerprintOf({ kind, content, lists, terms }: Change, html: string): string {
  const { resend = null, publish = false, note = '', notify = false } = terms
  return sha256(JSON.stringify([kind, html, content.subject, lists, resend, publish, note, notify]))
}

/** The earlier request that already answers this one. */
function findAnswer(
  history: Request[],
  asked: Pick<Request, 'fingerprint' | 'terms' | 'asked_by'>,
): Request | undefined {
  const same = history.filter(({ fingerprint }) => fingerprint === asked.fingerprint)
  const last = same.at(-1)
  if (!last || (last.state === 'waiting' && last.terms === asked.terms)) return last
  if (!isProgram(asked.asked_by) || last.state === 'approved') return undefined
  if (last.state === 'rejected' || last.state === 'withdrawn') return last

  // Cron must not undo a colleague's later request, and two cron lines must not take turns for ever.
  const waiting = history.find(({ state }) => state === 'waiting')
  if (!waiting || waiting.asked_by !== asked.asked_by) return waiting
  return waiting !== last && same.length > 1 ? waiting : undefined
}

/** Storing a briefing's new text would change the page and the web copy of its campaigns, so that waits too. */
async function storeIfUnseen(
  context: Context,
  { campaign: changed, content }: Change,
  actor: string,
): Promise<StoredContent> {
  const key = changed?.content_key ?? (await content.findKey(context))
  const campaign = key && content.freeze && (await listCampaignsOf(context, key)).at(-1)
  if (campaign) return { key, revision: (await currentMessage(context, campaign)).revision }
  if (!content.freeze) await content.storePictures(context)
  return content.store(context, actor)
}

/** Returns the id of the campaign that the request is about. */
async function campaignToWait(
  context: Context,
  { campaign, content, lists, terms }: Change,
  stored: StoredContent,
  { actor, canOnlyAsk }: Asker,
  history: Request[],
): Promise<number> {
  if (!campaign) return saveUnapproved(context, content, stored, { lists, startsAt: terms.at ?? null })
  // Someone who cannot pause a colleague's campaign must not stop it by asking.
  const mayStop = !canOnlyAsk || history.some(({ state, asked_by }) => state === 'approved' && asked_by === actor)
  if (mayStop) await markWaiting(context, campaign.id)
  return campaign.id
}
