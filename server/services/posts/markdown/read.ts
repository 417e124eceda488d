import { second } from '../../../../client/shared/durations.ts'
import { limits } from '../../../../client/shared/limits.ts'
import type { Context } from '../../../context.ts'
import { readInWorker } from '../../../documents/in-worker.ts'
import { tangledMarkdown } from '../../../documents/refusals.ts'
import type { MarkdownPost, readMarkdownPost } from '../from-markdown.ts'

/** In the worker, since thousands of unclosed marks can take minutes to read, and the site would stand still. */
export function readMarkdown(
  { config: { baseUrl }, installation }: Context,
  text: string,
  slug = '',
): Promise<MarkdownPost> {
  const job = {
    reader: 'markdownPost',
    input: { text, site: { baseUrl, headingUrl: `${baseUrl}/blog/${slug}#section-` } },
  }
  return readInWorker<typeof readMarkdownPost>(
    installation.documentWorker,
    job,
    limits.markdownReadSeconds * second,
    tangledMarkdown(),
  )
}
