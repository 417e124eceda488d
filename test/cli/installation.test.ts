import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import t from 'tap'
import { freePort, startProcess } from '../support/cli.ts'
import { root, temporaryFolder } from '../support/folders.ts'
import { readOutbox } from '../support/outbox.ts'
import { until } from '../support/until.ts'

const env = { PATH: process.env.PATH, HOME: temporaryFolder(), npm_config_update_notifier: 'false' }
const shell = (line, cwd) => startProcess(['sh', '-c', line], { env, cwd }).finished
const readmeBlocks = [...readFileSync(join(root, 'README.md'), 'utf8').matchAll(/```sh\n(.*?)\n```/gs)]
const mainJob = readmeBlocks[1][1].split('\n')

async function doesTheMainJob(t, lines, cwd) {
  for (const line of lines) {
    const { code, stderr } = await shell(line, cwd)
    t.equal(code, 0, line, { stderr })
  }
  const mails = await readOutbox(join(cwd, 'data'))
  t.equal(new Set(mails.map(({ to }) => to[0].address)).size, 25)
  t.equal(mails.length, 25)
}

t.test("the README's lines do the main job in a clone that has never been built", async (t) => {
  const clone = temporaryFolder()
  const sources = ['cli', 'client', 'db', 'scripts', 'server']
  for (const name of [...sources, 'package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts']) {
    cpSync(join(root, name), join(clone, name), { recursive: true })
  }
  symlinkSync(join(root, 'node_modules'), join(clone, 'node_modules'))
  t.equal(mainJob.length, 3)
  await doesTheMainJob(t, [...mainJob, mainJob[2]], clone)
})

t.test('the packed project does the main job, and serves, with only its own dependencies', async (t) => {
  const folder = temporaryFolder()
  const packed = await shell(`npm pack --ignore-scripts --silent --pack-destination ${folder}`, root)
  execFileSync('tar', ['-xzf', packed.stdout.trim().split('\n').at(-1)], { cwd: folder })
  const { dependencies, bin } = JSON.parse(readFileSync(join(folder, 'package/package.json'), 'utf8'))
  // Linked and not installed, which would need the network and a compiler.
  for (const name of Object.keys(dependencies)) {
    const link = join(folder, 'node_modules', name)
    mkdirSync(dirname(link), { recursive: true })
    symlinkSync(join(root, 'node_modules', name), link)
  }

  const cwd = temporaryFolder()
  const cipher = join(folder, 'package', bin.cipher)
  const lines = mainJob.map((line) => line.replace('npm run -s cipher --', `node ${cipher}`))
  await doesTheMainJob(t, lines, cwd)

  const port = await freePort()
  const { child, output, finished } = startProcess([process.execPath, cipher, 'serve'], {
    env: { CIPHER_PORT: port },
    cwd,
  })
  t.teardown(() => child.kill() && finished)
  await until(() => output.stdout.includes(`http://localhost:${port}`))
  for (const path of [
    '/',
    '/admin/submissions',
    '/feed.xml',
    '/images/posts/from-idea-to-launch-development-process.png',
  ]) {
    t.equal((await fetch(`http://localhost:${port}${path}`)).status, 200, path)
  }
})
