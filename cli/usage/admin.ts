import type { Command } from 'commander'
import { roleNames } from '../../client/shared/roles.ts'
import type { LazyAction } from '../action.ts'

type HandlerName = 'create' | 'role' | 'password' | 'unlock' | 'resetFactor' | 'remove'

const passwordOption = ['--password-stdin', 'read the password from standard input, instead of asking'] as const

const roleChoices = `one of ${roleNames.join(', ')}`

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
    .option('--role <role>', `${roleChoices} (default: admin)`)
    .option(...passwordOption)
  admin
    .command('list')
    .description('list the admins')
    .action(lazyAction(async () => (await import('../commands/admin.ts')).list))
  withUsername('role', 'role', 'change what someone may do, in their open sessions too').argument('<role>', roleChoices)
  withUsername('password', 'password', "set a new password, and end the admin's sessions").option(...passwordOption)
  withUsername('unlock', 'unlock', 'lift the lock that failed logins have set')
  withUsername('reset-2fa', 'resetFactor', "turn the second factor off, and end the admin's sessions")
  withUsername('remove', 'remove', 'remove an admin')
}

export function describeTokens(program: Command, lazyAction: LazyAction): void {
  const tokens = program.command('tokens').description('manage the API tokens of scripts and other programs')
  tokens
    .command('create')
    .description('make a token, and show it this once')
    .argument('<name>', 'what the audit log calls it')
    .requiredOption('--role <role>', roleChoices)
    .action(lazyAction(async () => (await import('../commands/tokens.ts')).create))
  tokens
    .command('list')
    .description('list the tokens, with their last use')
    .action(lazyAction(async () => (await import('../commands/tokens.ts')).list))
  tokens
    .command('revoke')
    .description('stop a token from working, at once and for good')
    .argument('<name>')
    .action(lazyAction(async () => (await import('../commands/tokens.ts')).revoke))
}
