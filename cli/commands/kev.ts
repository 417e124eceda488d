import { longDate } from '../../client/shared/dates.ts'
import { formatCount } from '../../client/shared/format-count.ts'
import { limits } from '../../client/shared/limits.ts'
import { CipherError } from '../../server/errors.ts'
import { findCatalogue, storeCatalogue } from '../../server/services/kev/catalogue.ts'
import { cisaAddress, downloadCatalogue } from '../../server/services/kev/download.ts'
import { type Catalogue, parseCatalogue } from '../../server/services/kev/parse.ts'
import { readUpTo } from '../files.ts'
import type { Invocation } from '../invocation.ts'
import { terminalLogger } from '../output.ts'

export function update({ withContext, print, actor }: Invocation, source: string = cisaAddress): Promise<void> {
  return withContext(async (context) => {
    const before = await findCatalogue(context)
    const catalogue = await readCatalogue(source).catch((error: unknown) => {
      if (!before || !(error instanceof CipherError)) throw error
      throw new CipherError(error.code, `${error.message} The copy of ${longDate(before.released_on)} stays in use.`)
    })
    const { version, releasedOn, entries } = catalogue
    const added = await storeCatalogue(context, catalogue, actor)
    if (before && releasedOn < before.released_on) {
      terminalLogger.warn(`It is older than the copy that it replaced, which was of ${longDate(before.released_on)}.`)
    }
    print(
      { success: true, version, released: releasedOn, count: entries.length, added },
      `Loaded the catalogue of ${longDate(releasedOn)}: ${formatCount(entries.length)} listed, ${formatCount(added)} new.`,
    )
  })
}

async function readCatalogue(source: string): Promise<Catalogue> {
  const url = source.includes('://') ? requireWebAddress(source) : null
  const content = await (url ? downloadCatalogue(url) : readUpTo(source, limits.kevBytes))
  try {
    return parseCatalogue(content)
  } catch (error) {
    if (!(error instanceof CipherError)) throw error
    // What a server sends is no fault of the command line.
    throw new CipherError(url ? 'failed' : error.code, `${url ? url.origin + url.pathname : source}: ${error.message}`)
  }
}

function requireWebAddress(text: string): URL {
  const url = URL.parse(text)
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url
  throw new CipherError('invalid_input', 'Name a file, or an http or https address without a user name or password.')
}
