import type { Command } from 'commander'
import type { LazyAction } from '../action.ts'

type HandlerName = 'create' | 'password' | 'unlock' | 'resetFactor' | 'remove'

const passwordOption = ['--password-stdin', 'read the password from standard input, instead of asking'] as const

export function describeAdmin(program: Command, lazyAction: LazyAction): void {
  const admin = program.command('admin').description('manage who can log in to the back office')

  const withUsername = (name: string, handler: HandlerName, description: string): Command =>
    admin
      .command(name)
      .description(description)
      .argument('<username>')
      .action(lazyAction(async () => (await import('../commands/admin.ts'))[handler]))

  withUsername('create', 'create', 'add an admin')
    .option('--email <address>', 'an address that also works at the login')
    .option(...passwordOption)
  admin
    .command('list')
    .description('list the admins')
    .action(lazyAction(async () => (await import('../commands/admin.ts')).list))
  withUsername('password', 'password', "set a new password, and end the admin's sessions").option(...passwordOption)
  withUsername('unlock', 'unlock', 'lift the lock that failed logins have set')
  withUsername('reset-2fa', 'resetFactor', "turn the second factor off, and end the admin's sessions")
  withUsername('remove', 'remove', 'remove an admin')
}
