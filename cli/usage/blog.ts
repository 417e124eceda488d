import type { Command } from 'commander'
import type { Lazily } from '../action.ts'
import { withSendOptions } from './sending.ts'

export function describeBlog(program: Command, lazily: Lazily): void {
  const blog = program.command('blog').description("list and mail the site's posts")

  blog
    .command('list')
    .description('list the published posts, newest first')
    .action(lazily(async () => (await import('../commands/blog.ts')).list))

  withSendOptions(blog.command('send <slug>').description('mail a post; running it again is always safe')).action(
    lazily(async () => (await import('../commands/blog-send.ts')).send),
  )
}
