import type { Message } from '../../mail/message.ts'
import type { Comparison, Content } from './content.ts'
import { currentMessage, listCampaignsOf } from './revise.ts'

/** For content that keeps no history, as a post or a digest: what was mailed is its only record. */
export function renderedContent(
  key: string,
  render: Content['render'],
): Pick<Content, 'findKey' | 'compare' | 'store' | 'storePictures' | 'render'> {
  return {
    findKey: async () => key,
    compare: async (context, campaign) => ({
      change: changeOf(await currentMessage(context, campaign), render('subscribers')),
    }),
    async store(context) {
      const latest = (await listCampaignsOf(context, key)).at(-1)
      if (!latest) return { key, revision: 1 }
      const mailed = await currentMessage(context, latest)
      return { key, revision: mailed.revision + (changeOf(mailed, render('subscribers')) === 'text' ? 1 : 0) }
    },
    storePictures: async () => undefined,
    render,
  }
}

/** Compares two messages, less the random tokens of each. */
function changeOf(mailed: Message, wanted: Message): Comparison['change'] {
  const bare = (message: Message, part: 'text' | 'html'): string =>
    [message.token_slot, message.view_token].reduce<string>(
      (body, token) => (token ? body.replaceAll(token, '') : body),
      message[part],
    )
  if (bare(mailed, 'text') !== bare(wanted, 'text')) return 'text'
  return bare(mailed, 'html') === bare(wanted, 'html') ? null : 'form'
}
