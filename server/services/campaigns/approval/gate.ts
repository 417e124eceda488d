import type { Context } from '../../../context.ts'
import { CipherError } from '../../../errors.ts'
import type { Held } from '../hold.ts'
import { type Campaign, markApproved } from '../status.ts'
import { announceDecision, nameOfRequest } from './announce.ts'
import { isProgram, listApprovers } from './approvers.ts'
import { askForApproval } from './ask.ts'
import type { Asker, Change, Terms } from './change.ts'
import { holdFor } from './hold.ts'
import {
  changedMeanwhile,
  endRequest,
  endWaitingRequest,
  findWaitingRequest,
  listRequestsAbout,
  type Request,
} from './requests.ts'

/**
 * The one way to change what a campaign mails, or to whom. A send and a correction each call it in their own transaction,
 * after their checks. Null lets the change go on. An approval runs the same code again, and passes here.
 */
export async function passGate(context: Context, change: Change, asker: Asker): Promise<Held | null> {
  if (asker.approval) return grant(context, asker.approval)
  if (!change.altersMail && change.campaign) return passUnaltered(context, change.campaign, asker)

  const key = await keyOf(context, change)
  const history = await listRequestsAbout(context, key)
  const held = await keepCorrection(context, change, history, asker)
  if (held) return held
  if (await isRequired(context, history, asker)) return askForApproval(context, change, asker, history)
  await endWaitingRequest(context, key, 'replaced', asker.actor, 'Another send took its place.')
  return null
}

/** Whether the gate would ask for approval. It changes nothing. */
export async function wouldAsk(context: Context, change: Change, asker: Asker): Promise<boolean> {
  return change.altersMail && isRequired(context, await listRequestsAbout(context, await keyOf(context, change)), asker)
}

/** Once approval has been asked for some content, every change of it asks, unless there is no second person to ask. */
async function isRequired(context: Context, history: Request[], asker: Asker): Promise<boolean> {
  const { actor, forApproval, canOnlyAsk } = asker
  if (context.config.requireApproval || forApproval || canOnlyAsk) return true
  if (history.length === 0) return false
  const [first, ...others] = await listApprovers(context)
  if (first?.username !== actor || others.length > 0) return true
  return history.some(({ state, asked_by }) => state === 'waiting' && asked_by === actor)
}

/** A send must not displace a correction that readers are owed, and an analyst must not displace any. */
async function keepCorrection(
  context: Context,
  change: Change,
  history: Request[],
  { actor, canOnlyAsk }: Asker,
): Promise<Held | null> {
  const correction = history.find(({ state, kind }) => state === 'waiting' && kind === 'correction')
  if (!correction || change.kind === 'correction') return null
  const { note, notify }: Terms = JSON.parse(correction.terms)
  if (!note && !notify && !canOnlyAsk) return null
  if (isProgram(actor)) return holdFor(context, correction)
  const message = `${nameOfRequest(correction)} waits for approval, so nothing was changed. Try again once it is decided.`
  throw new CipherError('conflict', message, { campaign_id: correction.campaign_id })
}

async function passUnaltered(context: Context, { id, status }: Campaign, { canOnlyAsk }: Asker): Promise<Held | null> {
  const waiting = status === 'draft' && (await findWaitingRequest(context, id))
  if (waiting) return holdFor(context, waiting)
  if (!canOnlyAsk) return null
  const message = `This is already campaign ${id} (${status}), so there is nothing to approve.`
  throw new CipherError('conflict', message, { campaign_id: id })
}

async function keyOf(context: Context, { campaign, content }: Change): Promise<string | null> {
  return campaign?.content_key ?? content.findKey(context)
}

async function grant(context: Context, { id, by }: NonNullable<Asker['approval']>): Promise<null> {
  const request = await endRequest(context, { id }, 'approved', by)
  if (!request) throw changedMeanwhile()
  await markApproved(context, request.campaign_id)
  await announceDecision(context, request)
  return null
}
