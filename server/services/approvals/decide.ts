import { longestRejection } from '../../../client/shared/admin/approval-rules.ts'
import { may } from '../../../client/shared/roles.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { type Admin, actorOf } from '../admins/admin.ts'
import { requirePermission } from '../admins/permissions.ts'
import { correctBriefing } from '../briefings/corrections/correct.ts'
import { announceDecision } from '../campaigns/approval/announce.ts'
import { endRequest, type Request } from '../campaigns/approval/requests.ts'
import { startSend } from '../campaigns/send.ts'
import { releaseDraft } from '../campaigns/status.ts'
import { effectOf, obstaclesIn } from './effect.ts'
import { requireLatestRequest, whyCannotApprove } from './read.ts'
import { replayOf } from './replay.ts'

/** `version` is that of the request which the caller has read. Without one, it is whichever waits. */
interface Decision {
  campaignId: number
  version?: string
}

/** Makes the change that was asked for, with all its checks. If one fails now, the request goes on waiting. */
export async function approve(context: Context, admin: Admin, decision: Decision): Promise<void> {
  requirePermission(admin, 'approve', 'approve')
  const request = await requireWaiting(context, admin, decision)
  const refusal = await whyCannotApprove(context, admin, request)
  if (refusal) throw new CipherError('forbidden', refusal)

  const asker = { actor: request.asked_by, approval: { id: request.id, by: actorOf(admin) } }
  const replay = await replayOf(context, request, asker)
  const refuse = (obstacles: string[]): void => {
    if (obstacles.length > 0) throw new CipherError('conflict', `It was not approved. ${obstacles.join(' ')}`)
  }
  refuse((await effectOf(context, request, replay)).obstacles)

  const result = await (replay.kind === 'send'
    ? startSend(context, replay.content, replay.send)
    : correctBriefing(context, replay.correction))
  if ('hold' in result) refuse(obstaclesIn(result.hold))
}

export function reject(context: Context, admin: Admin, decision: Decision, typed: string): Promise<void> {
  requirePermission(admin, 'approve', 'reject')
  const reason = typed.replace(/\r\n?/g, '\n').trim()
  const fault = reason
    ? reason.length > longestRejection && `The reason is over the limit of ${longestRejection} characters.`
    : 'Give a reason, so that whoever asked knows what to change.'
  if (fault) throw new CipherError('invalid_input', fault, { field: 'reason' })

  return transact(context, async (context) => {
    const request = await requireWaiting(context, admin, decision)
    const rejected = await endRequest(context, request, 'rejected', actorOf(admin), reason)
    await releaseDraft(context, request.campaign_id, `${actorOf(admin)} rejected it: ${reason}`)
    if (rejected) await announceDecision(context, rejected)
  })
}

/** Takes back one's own request. */
export function withdraw(context: Context, admin: Admin, decision: Decision): Promise<void> {
  return transact(context, async (context) => {
    const request = await requireWaiting(context, admin, decision)
    const actor = actorOf(admin)
    if (request.asked_by !== actor) {
      const instead = may(admin, 'approve') ? ' You can reject it.' : ''
      throw new CipherError('forbidden', `Only ${request.asked_by} can withdraw this request.${instead}`)
    }
    await endRequest(context, request, 'withdrawn', actor)
    await releaseDraft(context, request.campaign_id, `${actor} withdrew the request for approval.`)
  })
}

async function requireWaiting(context: Context, admin: Admin, { campaignId, version }: Decision): Promise<Request> {
  const request = await requireLatestRequest(context, admin, campaignId)
  const refuse = (why: string): CipherError => new CipherError('conflict', why, { campaign_id: campaignId })
  if (request.state !== 'waiting') {
    throw refuse(`This request has already been ${request.state} by ${request.decided_by}, so nothing was changed.`)
  }
  if (version !== undefined && version !== request.version) {
    throw refuse(`${request.asked_by} changed this request after you opened it. Read the new version, and then decide.`)
  }
  return request
}
