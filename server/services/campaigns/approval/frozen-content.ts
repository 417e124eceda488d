import type { Context } from '../../../context.ts'
import type { Message } from '../../../mail/message.ts'
import { randomToken } from '../../../tokens.ts'
import type { Comparison, Content, Label } from '../content.ts'

/** Any content as it was when approval was asked, in a form that JSON can hold. Exactly this is mailed. */
export interface FrozenContent extends Label, Pick<Content, 'draftRevision'> {
  message: Message
  previewHtml: string
  change: Comparison['change']
  revision: number
  /** What `Content.freeze` gave. */
  source?: unknown
}

export function freeze(content: Content, revision: number, change: Comparison['change']): string {
  // JSON leaves out the content's functions, and keeps whatever else it has.
  return JSON.stringify({
    ...content,
    message: content.render('subscribers'),
    previewHtml: content.render('preview').html,
    change,
    revision,
    source: content.freeze?.(),
  } satisfies FrozenContent)
}

export async function readFrozen({ db }: Context, requestId: number): Promise<FrozenContent | null> {
  const row = await db.selectFrom('approvals').select('content').where('id', '=', requestId).executeTakeFirst()
  return row?.content ? JSON.parse(row.content) : null
}

/** `revived` is the content made again from its `source`, for what it does besides being mailed. */
export function thaw(frozen: FrozenContent, key: string, revived?: Content): Content {
  const { message, previewHtml, change, revision, source, ...label } = frozen
  return {
    findKey: async () => key,
    store: async () => ({ key, revision }),
    storePictures: async () => undefined,
    check: async () => [],
    ...revived,
    ...label,
    compare: async () => ({ change }),
    render: () => withNewTokens(message),
  }
}

/** No two stored messages share a token. */
function withNewTokens(message: Message): Message {
  const renewed = [message.token_slot, message.view_token].reduce<string>(
    (json, token) => (token ? json.replaceAll(token, randomToken()) : json),
    JSON.stringify(message),
  )
  return JSON.parse(renewed)
}
