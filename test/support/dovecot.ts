import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, writeFileSync } from 'node:fs'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { ImapFlow } from 'imapflow'
import { freePort } from './cli.ts'
import { temporaryFolder } from './folders.ts'
import { until } from './until.ts'

const path = '/usr/sbin/dovecot'
// Dovecot 2.4 reads another configuration language.
const isInstalled = existsSync(path) && String(execFileSync(path, ['--version'])).startsWith('2.3.')
export const dovecot = { program: 'Dovecot 2.3', path: isInstalled ? path : undefined }

const password = 'p@ss/w%rd'

/** Dovecot will not keep mail as root. */
function account() {
  const user = process.getuid() === 0 ? 'nobody' : userInfo().username
  const id = (flag) => String(execFileSync('id', [flag, user])).trim()
  return { user, group: id('-gn'), uid: Number(id('-u')), gid: Number(id('-g')) }
}

function configuration(folder, port, { user, group, uid, gid }) {
  return `
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = /dev/stderr
protocols = imap
listen = 127.0.0.1
ssl = no
auth_failure_delay = 0
first_valid_uid = 1
default_internal_user = ${user}
default_internal_group = ${group}
default_login_user = ${user}
mail_location = maildir:~/Maildir
passdb {
  driver = passwd-file
  args = ${folder}/users
}
userdb {
  driver = static
  args = uid=${uid} gid=${gid} home=${folder}/home
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${port}
  }
}
`
}

/** A real IMAP server on loopback, with a configuration and one mailbox of its own. */
export async function startDovecot(t) {
  const [folder, port, owner] = [temporaryFolder(), await freePort(), account()]
  const user = 'bounces@cipher.example'
  chownSync(folder, owner.uid, owner.gid)
  writeFileSync(join(folder, 'users'), `${user}:{PLAIN}${password}\n`)
  writeFileSync(join(folder, 'dovecot.conf'), configuration(folder, port, owner))

  const child = spawn(path, ['-F', '-c', join(folder, 'dovecot.conf')], { uid: owner.uid, gid: owner.gid, env: {} })
  const exited = once(child, 'exit')
  let log = ''
  child.stderr.on('data', (text) => {
    log += text
  })
  const stop = () => {
    child.kill()
    return exited
  }
  t.teardown(stop)
  await until(() => log.includes('starting up') || child.exitCode !== null)
  if (child.exitCode !== null) throw new Error(`Dovecot did not start: ${log}`)

  return {
    stop,
    url: (mailbox = '', pass = password) =>
      `imap://${encodeURIComponent(user)}:${encodeURIComponent(pass)}@127.0.0.1:${port}/${mailbox}`,
    /** Does something as the mailbox's owner. */
    async asOwner(work) {
      const client = new ImapFlow({ host: '127.0.0.1', port, auth: { user, pass: password }, logger: false })
      await client.connect()
      return work(client).finally(() => client.logout())
    },
  }
}
