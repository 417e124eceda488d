import type { Command } from 'commander'
import type { LazyAction } from '../action.ts'
import { withSendOptions } from './sending.ts'

export function describeBlog(program: Command, lazyAction: LazyAction): void {
  const blog = program.command('blog').description("publish and mail the site's posts")

  blog
    .command('list')
    .description('list the published posts, newest first')
    .option('--all', 'list the drafts too')
    .action(lazyAction(async () => (await import('../commands/blog.ts')).list))

  blog
    .command('publish <file>')
    .description('publish a Markdown or Word file; running it again updates the post')
    .option('--title <text>', "the title, in place of the file's own")
    .option('--slug <slug>', "the slug, in place of the file's own or one made from the title")
    .option('--draft', 'save it as a draft, which only admins see')
    .option('--replace <slug>', 'overwrite this post, whoever wrote it; if the slug changes, the old one redirects')
    .action(lazyAction(async () => (await import('../commands/blog-publish.ts')).publish))

  blog
    .command('unpublish <slug>')
    .description('take a post off the site, and keep it as a draft')
    .action(lazyAction(async () => (await import('../commands/blog.ts')).unpublish))

  withSendOptions(blog.command('send <slug>').description('mail a post; running it again is always safe')).action(
    lazyAction(async () => (await import('../commands/blog-send.ts')).send),
  )
}
