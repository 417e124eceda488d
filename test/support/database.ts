import { closeSync, openSync, writeSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { cipherBin, startProcess } from './cli.ts'
import { root } from './folders.ts'
import { until } from './until.ts'

/** Runs one statement on a database file, and returns its rows if it has any. */
export function query(file, statement) {
  const db = new Sqlite(file, { fileMustExist: true })
  try {
    const prepared = db.prepare(statement)
    return prepared.reader ? prepared.all() : prepared.run()
  } finally {
    db.close()
  }
}

/** The tables that hold Cipher's rows. A search index and its inner tables are derived from them. */
export function tablesIn(file) {
  const own = "select name from pragma_table_list where type = 'table' and name not like 'sqlite%' order by name"
  return query(file, own).map(({ name }) => name)
}

export function overwrite(file, position, bytes) {
  const descriptor = openSync(file, 'r+')
  writeSync(descriptor, Buffer.from(bytes), 0, bytes.length, position)
  closeSync(descriptor)
}

/** Ruins one table, and leaves the rest readable. */
export function damageTable(file, table) {
  const [{ rootpage }] = query(file, `select rootpage from sqlite_master where name = '${table}'`)
  const [{ page_size }] = query(file, 'pragma page_size')
  overwrite(file, (rootpage - 1) * page_size, Buffer.alloc(page_size, 0xff))
}

/** Zeroes pages that hold rows of a table or an index. `choose` picks them from all such pages, in their order. */
export function zeroPages(file, name, choose = (pages) => [pages[Math.floor(pages.length / 2)]]) {
  const pages = query(file, `select * from dbstat where name = '${name}' and pagetype = 'leaf' order by path`)
  const chosen = choose(pages)
  for (const { pgoffset, pgsize } of chosen) overwrite(file, pgoffset, Buffer.alloc(pgsize))
  return { rows: chosen.reduce((sum, { ncell }) => sum + ncell, 0) }
}

/** Holds the write lock, or only a read as a backup does, in another process. Returns what ends that. */
export async function occupy(t, file, kind) {
  const begin = kind === 'write' ? 'begin immediate' : 'begin; select count(*) from meta'
  const script = `const db = require('better-sqlite3')(process.argv[1]).exec('${begin}')
    console.log('held')
    setInterval(() => db, 1000)`
  const { child, output, finished } = startProcess([process.execPath, '-e', script, file], { cwd: root })
  const release = () => child.kill() && finished
  t.teardown(release)
  await until(() => output.stdout.includes('held'))
  return release
}

/** Starts a command for which the disk is full once any file has reached this size. */
export function startCramped(kilobytes, args, { dataDir, env = {}, redirect = '' }) {
  const shell = ['/bin/sh', '-c', `ulimit -S -f ${kilobytes * 2} && exec "$@" ${redirect}`, 'sh']
  return startProcess([...shell, process.execPath, cipherBin, ...args], { env: { ...env, CIPHER_DATA_DIR: dataDir } })
}
