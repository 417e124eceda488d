import { closeSync, openSync, writeSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { cipherBin, startProcess } from './cli.ts'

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

/** Starts a command for which the disk is full once any file has reached this size. */
export function startCramped(kilobytes, args, { dataDir, env = {} }) {
  const shell = ['/bin/sh', '-c', `ulimit -f ${kilobytes * 2} && exec "$@"`, 'sh']
  return startProcess([...shell, process.execPath, cipherBin, ...args], { env: { ...env, CIPHER_DATA_DIR: dataDir } })
}
