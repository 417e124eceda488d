import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { routeOf } from '../queue/queue.ts'
import { type Campaign, requireCampaign } from './status.ts'

export interface EarlierSends {
  /** The campaign that this send continues. */
  campaign: Campaign
  /** Lists that have had the content, or are getting it. */
  coveredLists: number
}

/** Null means that a new campaign is called for. */
export async function findEarlierSends(
  context: Context,
  contentKey: string | null,
  resend?: number,
): Promise<EarlierSends | null> {
  const family = await findFamily(context, contentKey)
  const latest = family.at(-1)

  if (resend !== undefined) {
    if ((await requireCampaign(context, resend)).content_key !== contentKey) {
      throw new CipherError('invalid_input', `Campaign ${resend} has other content, so this is no resend of it.`)
    }
    const resent = family.find(({ resend_of }) => resend_of === resend)
    if (resent && resent === latest) return { campaign: resent, coveredLists: resent.lists }
    if (!resent) return requireFinished(latest)
  }

  if (!latest) return null
  const standing = family.filter(({ status }) => status !== 'cancelled')
  return { campaign: latest, coveredLists: standing.reduce((covered, { lists }) => covered | lists, 0) }
}

/** A rehearsal never counts once there is a relay, but what went to a relay always counts. */
async function findFamily({ db, config }: Context, contentKey: string | null): Promise<Campaign[]> {
  if (contentKey === null) return []
  const all = await db.selectFrom('campaigns').selectAll().where('content_key', '=', contentKey).orderBy('id').execute()
  const real = all.filter(({ route }) => route === 'relay')
  return real.length > 0 || routeOf(config) === 'relay' ? real : all
}

/** Two campaigns of the same content under way at once would mail people twice within minutes. */
function requireFinished(latest: Campaign | undefined): null {
  if (!latest || latest.status === 'sent' || latest.status === 'cancelled') return null
  const message = `Nothing was sent. Campaign ${latest.id} has this content and is ${latest.status}: finish or cancel it first.`
  throw new CipherError('held', message, { held: [], campaign_id: latest.id })
}
