import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import t from 'tap'
import { correctBriefing } from '../../server/services/briefings/corrections/correct.ts'
import { reopenBriefing } from '../../server/services/briefings/corrections/reopen.ts'
import { briefingFromData } from '../../server/services/briefings/uploads/from-data.ts'
import { readWebCopyWithNotes } from '../../server/services/briefings/web-copy.ts'
import { testContext } from '../support/context.ts'
import { query } from '../support/database.ts'
import { fixture, temporaryFolder } from '../support/folders.ts'

t.test('a briefing that version 1.0 sent is a first revision, and can be corrected', async (t) => {
  const dataDir = temporaryFolder()
  const file = join(dataDir, 'cipher.db')
  writeFileSync(file, gunzipSync(readFileSync(fixture('databases/1.0.0.db.gz'))))
  const [{ id, view_token, html }] = query(
    file,
    `select campaigns.id, view_token, html from campaigns join messages on messages.id = message_id
      where briefing_date is not null and status = 'sent'`,
  )
  const context = await testContext(t, { dataDir })
  t.same(
    query(file, 'select briefing_id as id, data from briefing_revisions'),
    query(file, 'select id, data from briefings'),
  )

  const { data } = await reopenBriefing(context, id)
  t.match(html, data.headlines[0].title)
  t.match(await readWebCopyWithNotes(context, view_token), data.headlines[0].title)
  const correct = async (given) => {
    const document = await briefingFromData(context, given)
    return correctBriefing(context, {
      campaignId: id,
      document,
      note: 'A note.',
      notify: false,
      allow: [],
      actor: 'test',
    })
  }
  t.match(await correct(data), { changed: false })
  t.match(await correct({ ...data, title: 'Mended' }), { changed: true })
  t.match(await readWebCopyWithNotes(context, view_token), /Mended.*A note\./s)
})
