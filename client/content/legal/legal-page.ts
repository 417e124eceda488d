import type { PostBlock } from '../../shared/post.ts'

/** The page fills `{email}` and `{phone}` in the content with the sales address and number. */
export interface LegalPage {
  title: string
  description: string
  /** For display, such as "April 11, 2025". */
  lastUpdated: string
  content: PostBlock[]
}
