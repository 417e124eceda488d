import { z } from 'zod'
import {
  type MailPreview,
  type SendResult,
  sendResult,
  sendReview,
  testResult,
} from '../../../client/shared/admin/campaigns.ts'
import { may } from '../../../client/shared/roles.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { type Admin, actorOf } from '../../services/admins/admin.ts'
import { requireCheckNames } from '../../services/campaigns/checks.ts'
import type { Content } from '../../services/campaigns/content.ts'
import { detailsOf, type SendHold } from '../../services/campaigns/hold.ts'
import type { SendRequest } from '../../services/campaigns/plan.ts'
import { reportOnCampaign } from '../../services/campaigns/reports.ts'
import { resolveSendTime } from '../../services/campaigns/schedule.ts'
import { startSend } from '../../services/campaigns/send.ts'

// What the routes for posts and for briefings have in common.

export const subjectField = {
  subject: z
    .string()
    .nullish()
    .transform((subject) => subject ?? undefined),
}
export const testFields = { ...subjectField, test_emails: z.array(z.string(), 'Please enter test email addresses') }

const noList = 'Please select at least one mailing list'
export const sendFields = {
  ...subjectField,
  target_lists: z.array(z.string(), noList).min(1, noList),
  send_immediately: z.boolean().optional(),
  send_at: z.string().nullish(),
  allow: z.array(z.string()).default([]),
  resend: z.number().int().optional(),
  for_approval: z.boolean().optional(),
}

export const testResponse = { 200: testResult }
export const reviewResponse = { 200: sendReview }
export const sendResponse = { 200: sendResult }

type SendBody = z.infer<z.ZodObject<typeof sendFields>>

export function sendRequestOf(context: Context, body: SendBody, admin: Admin): SendRequest {
  const { send_at, send_immediately = !send_at } = body
  if (send_immediately === Boolean(send_at)) {
    throw new CipherError('invalid_input', 'send_at: Either give a time to send at, or set send_immediately.')
  }
  return {
    lists: body.target_lists,
    at: send_at ? resolveSendTime(context, send_at) : undefined,
    allow: requireCheckNames(body.allow),
    resend: body.resend,
    actor: actorOf(admin),
    forApproval: body.for_approval,
    canOnlyAsk: !may(admin, 'send'),
  }
}

export function previewAnswer({ config }: Context, subject: string, html: string): MailPreview {
  const { name, address } = config.mailFrom
  return { success: true, html_content: html, subject, from: name ? `${name} <${address}>` : address }
}

/** Answers as soon as the mail is queued. */
export async function answerSend(context: Context, content: Content, request: SendRequest): Promise<SendResult> {
  const started = await startSend(context, content, request)
  if ('hold' in started) throw heldError(started.hold)
  const { campaignId, plan } = started
  const { campaign, statistics } = await reportOnCampaign(context, campaignId)
  const { status, transport, scheduled_at } = campaign
  return {
    success: true,
    campaign_id: campaignId,
    already_sent: plan.action === 'nothing',
    updated: plan.action !== 'nothing' && plan.change !== null,
    status,
    transport,
    scheduled_at,
    statistics,
    warnings: plan.warnings,
  }
}

export function heldError(hold: SendHold): CipherError {
  if (hold.kind === 'approval') return new CipherError('held', hold.reason, detailsOf(hold))
  const reason =
    hold.kind === 'checks'
      ? hold.failed.map(({ reason }) => reason).join(' ')
      : `This is campaign ${hold.campaign.id}, which is ${hold.campaign.status}. ${hold.campaign.reason ?? ''}`.trim()
  return new CipherError('held', `Nothing was sent. ${reason}`, detailsOf(hold))
}
