import { dayIn } from '../../../client/shared/dates.ts'
import type { PageSource, SiteFacts } from '../../../client/shared/page-data.ts'
import { isPublicUrl } from '../../config.ts'
import type { Context } from '../../context.ts'
import { browseArchive, findArchived } from '../../services/archive/browse.ts'
import { featuredPost, findPost, listPosts } from '../../services/posts/posts.ts'
import { describePrivacyLink } from '../../services/privacy/link.ts'
import { describeConfirmation } from '../../services/subscribers/confirm.ts'

export function pageSource(context: Context): PageSource {
  return {
    blogIndex: async () => ({ posts: await listPosts(context), featured: await featuredPost(context) }),
    post: (slug) => findPost(context, slug),
    privacyLink: (token) => describePrivacyLink(context, token),
    archive: (query) => browseArchive(context, query),
    briefing: (slug) => findArchived(context, slug),
    confirmation: (token) => describeConfirmation(context, token),
  }
}

export function siteFacts({ config, clock }: Context): SiteFacts {
  const { baseUrl, salesEmail, salesPhone, postalAddress, verifySubscribers, weeklyDigest, timeZone } = config
  return {
    baseUrl,
    isPublic: isPublicUrl(baseUrl),
    salesEmail,
    salesPhone,
    postalAddress,
    verifySubscribers,
    weeklyDigest,
    today: dayIn(timeZone, clock.now()),
  }
}
