import { z } from 'zod'
import {
  briefingData,
  correctionResult,
  correctionReview,
  uploadResult,
} from '../../../client/shared/admin/briefings.ts'
import { limits } from '../../../client/shared/limits.ts'
import { type Admin, actorOf } from '../../services/admins/admin.ts'
import { correctBriefing, reviewOf } from '../../services/briefings/corrections/correct.ts'
import { type Correction, planCorrection } from '../../services/briefings/corrections/plan.ts'
import { reopenBriefing } from '../../services/briefings/corrections/reopen.ts'
import { briefingFromData } from '../../services/briefings/uploads/from-data.ts'
import { requireCheckNames } from '../../services/campaigns/checks.ts'
import { needs } from '../guards.ts'
import { idParams } from '../id-params.ts'
import type { Routes } from '../routes.ts'
import { heldError, sendFields, subjectField } from './sending.ts'

const correctionBody = z.object({
  cti_data: briefingData,
  ...subjectField,
  note: z.string().nullish(),
  notify: z.boolean().default(false),
  allow: sendFields.allow,
  for_approval: sendFields.for_approval,
})

const bodyLimit = limits.wordFileBytes
const current = { config: needs('send'), schema: { params: idParams, response: { 200: uploadResult } } }
const correction = { params: idParams, body: correctionBody }
const reviewCorrection = {
  config: needs('send'),
  bodyLimit,
  schema: { ...correction, response: { 200: correctionReview } },
}
const correct = { config: needs('send'), bodyLimit, schema: { ...correction, response: { 200: correctionResult } } }

export const correctionRoutes: Routes = (app, context) => {
  async function correctionOf(
    campaignId: number,
    body: z.infer<typeof correctionBody>,
    admin: Admin,
  ): Promise<Correction> {
    const document = await briefingFromData(context, body.cti_data, admin)
    const { subject, note, notify } = body
    const allow = requireCheckNames([...body.allow, ...document.allowed])
    // The editor saw this date, so it holds even where it is the one that the first file gave.
    const date = document.briefing.date ?? undefined
    const asker = { actor: actorOf(admin), forApproval: body.for_approval }
    return { ...asker, campaignId, document, date, subject, note: note ?? undefined, notify, allow }
  }

  app.get('/api/campaigns/:id/briefing', current, ({ params }) => reopenBriefing(context, params.id))

  app.post('/api/campaigns/:id/review-correction', reviewCorrection, async ({ params, body, admin }) => {
    const correction = await correctionOf(params.id, body, admin)
    const review = await reviewOf(context, await planCorrection(context, correction), correction)
    return { ...review, holds: review.holds.filter(({ check }) => !correction.allow.includes(check)) }
  })

  app.post('/api/campaigns/:id/correct', correct, async ({ params, body, admin }) => {
    const result = await correctBriefing(context, await correctionOf(params.id, body, admin))
    if ('hold' in result) throw heldError(result.hold)
    return result
  })
}
