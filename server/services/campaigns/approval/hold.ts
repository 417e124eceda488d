import type { Context } from '../../../context.ts'
import { CipherError } from '../../../errors.ts'
import { detailsOf, type Held } from '../hold.ts'
import { type Campaign, requireCampaign } from '../status.ts'
import { nameOfRequest } from './announce.ts'
import { approversOf } from './approvers.ts'
import { isConfidential, listRequestsAbout, type Request } from './requests.ts'

export const noApprover =
  'Nobody can approve it yet: that takes an admin or an editor who neither asked for it nor last edited it.'

/** Says where a request stands, to whoever tried to make its change. */
export async function holdFor(context: Context, request: Request): Promise<Held> {
  const campaign = await requireCampaign(context, request.campaign_id)
  const { kind, state, decided_by, reason } = request
  const isChange = kind === 'send' && !campaign.is_unapproved
  const what = isChange ? `A change of campaign ${campaign.id}` : nameOfRequest(request)
  const held = (...sentences: (string | false | null)[]): Held => ({
    hold: { kind: 'approval', campaign, state, reason: sentences.filter(Boolean).join(' ') },
  })
  if (state !== 'waiting') {
    return held(
      `${what} was ${state} by ${decided_by}${reason && !isConfidential(request) ? `: “${reason}”` : '.'}`,
      (state === 'rejected' || state === 'withdrawn') && 'To ask again, change it, or send it from the back office.',
    )
  }

  const approvers = await approversOf(context, request, await listRequestsAbout(context, campaign.content_key))
  return held(
    `${what} waits for approval, at the request of ${request.asked_by}.`,
    meanwhile(campaign),
    approvers.length === 0 && noApprover,
  )
}

/** For whatever would start a campaign, or show it, without passing the gate. */
export function requireApproved(campaign: Campaign): void {
  if (campaign.status !== 'draft') return
  const reason = `Campaign ${campaign.id} waits for approval, so nothing was changed. A second person approves it in the back office.`
  throw new CipherError('held', reason, detailsOf({ kind: 'approval', campaign, state: 'waiting', reason }))
}

function meanwhile({ status, is_unapproved }: Campaign): string | null {
  if (status === 'draft') return is_unapproved ? null : 'The campaign does not start until that is decided.'
  const goesOn = status === 'sending' || status === 'scheduled'
  return goesOn ? 'Meanwhile the campaign goes on unchanged, unless it is paused.' : null
}
