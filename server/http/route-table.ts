import { accountRoutes } from './routes/account.ts'
import { adminListRoutes } from './routes/admins.ts'
import { analyticsRoutes } from './routes/analytics.ts'
import { approvalRoutes } from './routes/approvals.ts'
import { blogRoutes } from './routes/blog.ts'
import { bounceRoutes } from './routes/bounces.ts'
import { campaignRoutes } from './routes/campaigns.ts'
import { contactRoutes } from './routes/contact.ts'
import { correctionRoutes } from './routes/corrections.ts'
import { ctiRoutes } from './routes/cti.ts'
import { digestRoutes } from './routes/digest.ts'
import { draftRoutes } from './routes/drafts.ts'
import { healthRoutes } from './routes/health.ts'
import { indicatorRoutes } from './routes/indicators.ts'
import { insightRoutes } from './routes/insights.ts'
import { listRoutes } from './routes/lists.ts'
import { loginRoutes } from './routes/login.ts'
import { oneClickRoutes } from './routes/one-click.ts'
import { outboxRoutes } from './routes/outbox.ts'
import { pictureRoutes } from './routes/pictures.ts'
import { postRoutes } from './routes/posts.ts'
import { privacyRoutes } from './routes/privacy.ts'
import { relayEventRoutes } from './routes/relay-events.ts'
import { settingRoutes } from './routes/settings.ts'
import { signUpRoutes } from './routes/sign-up.ts'
import { statusRoutes } from './routes/status.ts'
import { submissionRoutes } from './routes/submissions.ts'
import { subscriberRoutes } from './routes/subscribers.ts'
import { subscriptionRoutes } from './routes/subscription.ts'
import { tokenRoutes } from './routes/tokens.ts'
import { trackingRoutes } from './routes/tracking.ts'
import { webCopyRoutes } from './routes/web-copy.ts'
import type { Routes } from './routes.ts'

/** A route needs a login unless its feature is listed here. */
export const publicRoutes: Routes[] = [
  contactRoutes,
  analyticsRoutes,
  healthRoutes,
  loginRoutes,
  pictureRoutes,
  privacyRoutes,
  relayEventRoutes,
  subscriptionRoutes,
  oneClickRoutes,
  signUpRoutes,
  trackingRoutes,
  webCopyRoutes,
]

/** Each of these routes says who may call it, with `config: needs(…)`. One that does not is for admins only. */
export const adminRoutes: Routes[] = [
  accountRoutes,
  adminListRoutes,
  approvalRoutes,
  blogRoutes,
  bounceRoutes,
  campaignRoutes,
  correctionRoutes,
  ctiRoutes,
  digestRoutes,
  draftRoutes,
  indicatorRoutes,
  insightRoutes,
  outboxRoutes,
  postRoutes,
  settingRoutes,
  statusRoutes,
  submissionRoutes,
  subscriberRoutes,
  tokenRoutes,
  listRoutes,
]
