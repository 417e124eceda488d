import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, chownSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { freePort } from './cli.ts'
import { temporaryFolder } from './folders.ts'
import { until } from './until.ts'

const path = '/usr/sbin/postfix'
// Only root may start it.
export const postfix = {
  program: 'Postfix, as root',
  path: existsSync(path) && process.getuid() === 0 ? path : undefined,
}

const nobody = 65534

function configuration(folder, mailboxes) {
  const domains = new Set(mailboxes.map((address) => address.split('@')[1]))
  return `
compatibility_level = 3.6
queue_directory = ${folder}/queue
data_directory = ${folder}/data
maillog_file_prefixes = ${folder}
maillog_file = ${folder}/log
myhostname = relay.cipher.example
inet_interfaces = 127.0.0.1
inet_protocols = ipv4
mynetworks = 127.0.0.1/32
mydestination =
alias_maps =
default_transport = error:This server relays nowhere
relay_transport = $default_transport
smtpd_peername_lookup = no
smtpd_helo_restrictions = reject_non_fqdn_helo_hostname
# So that it takes mail for an unknown user, and bounces it afterwards, as a relay does.
smtpd_reject_unlisted_recipient = no
virtual_mailbox_domains = ${[...domains].join(' ')}
virtual_mailbox_base = ${folder}/mail
virtual_mailbox_maps = inline:{ ${mailboxes.map((address) => `${address}=${address}/`).join(', ')} }
virtual_uid_maps = static:${nobody}
virtual_gid_maps = static:${nobody}
`
}

/** There is no SMTP client among them, so nothing can leave. */
function services(port) {
  return `
127.0.0.1:${port} inet n - n - - smtpd
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
proxymap unix - - n - - proxymap
anvil unix - - n - 1 anvil
error unix - - n - - error
retry unix - - n - - error
virtual unix - n n - - virtual
postlog unix-dgram n - n - 1 postlogd
`
}

/** A real mail server on loopback, with a configuration of its own and a Maildir for each of `mailboxes`. */
export async function startPostfix(t, mailboxes) {
  const [folder, port] = [temporaryFolder(), await freePort()]
  const config = join(folder, 'config')
  chmodSync(folder, 0o755)
  for (const name of ['config', 'queue', 'mail']) mkdirSync(join(folder, name))
  chownSync(join(folder, 'mail'), nobody, nobody)
  writeFileSync(join(folder, 'log'), '')
  writeFileSync(join(config, 'main.cf'), configuration(folder, mailboxes))
  writeFileSync(join(config, 'master.cf'), services(port))

  const child = spawn(path, ['-c', config, 'start-fg'], { env: {}, stdio: 'ignore' })
  const exited = once(child, 'exit')
  const log = () => readFileSync(join(folder, 'log'), 'utf8')
  await until(() => log().includes('daemon started') || child.exitCode !== null)
  if (child.exitCode !== null) throw new Error(`Postfix did not start: ${log()}`)
  t.teardown(() => {
    execFileSync(path, ['-c', config, 'stop'], { env: {}, stdio: 'ignore' })
    return exited
  })

  const maildirOf = (address) => join(folder, 'mail', address)
  function mailTo(address) {
    const inbox = join(maildirOf(address), 'new')
    return existsSync(inbox) ? readdirSync(inbox).map((name) => readFileSync(join(inbox, name), 'utf8')) : []
  }
  return { port, maildirOf, mailTo }
}
