import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { differencesFromPage } from '../../scripts/documents/compare-page.ts'
import { renderPages } from '../../scripts/documents/libreoffice.ts'
import { readPage } from '../../scripts/documents/page.ts'
import { startProcess } from '../support/cli.ts'
import { root, temporaryFolder } from '../support/folders.ts'
import { testWith } from '../support/programs.ts'
import { libreOffice } from '../support/reading.ts'
import { wordFile } from '../support/word/file.ts'
import { bullet, h1, noteMark, numbered, p, run, table, title } from '../support/word/markup.ts'

const folder = temporaryFolder()
const report = join(folder, 'report.docx')
const unseen = [
  run('Our source is inside.', { more: '<w:vanish/>' }),
  run('Nobody is affected.', { more: '<w:strike/>' }),
  '<w:del w:id="1" w:author="Ana"><w:r><w:delText>An early guess.</w:delText></w:r></w:del>',
]
const body = [
  title('Gateway report'),
  p('25 December 2026'),
  h1('Summary'),
  p(['A gang is phoning help desks.', noteMark(1), ...unseen]),
  numbered('Isolate the host.'),
  numbered('Rotate every password.'),
  bullet('Tell the insurer.'),
  table(['Product', 'Fixed'], ['Gateway', '6.4'], ['Console', '2.1']),
]
writeFileSync(report, wordFile(body, { notes: ['Seen twice.'] }))

testWith(t, libreOffice, 'a faithful mail passes, with no manifest', async (t) => {
  const command = [process.execPath, 'scripts/run.js', 'scripts/check-documents.ts', '--libreoffice', folder]
  t.match(await startProcess(command, { cwd: root }).finished, { code: 0, stdout: /ok .*report.docx\n1 of 1 / })
})

testWith(t, libreOffice, 'a lost word, a changed order and a wrong number are each reported', async (t) => {
  const [xhtml] = await renderPages([report])
  const briefing = { title: 'Gateway report', date: '2026-12-25', tlp: null, sections: [] }
  const mail = `Friday, December 25, 2026\nGateway report\nSummary\nA gang is phoning help desks.[1]
    1. Isolate the host.\n2. Rotate every password.\n- Tell the insurer.
    Product: Gateway\nFixed: 6.4\nProduct: Console\nFixed: 2.1\n[1] Seen twice.`
  const cases = [
    [mail, []],
    [mail.replace('every ', ''), ['lost: "every" in "2. Rotate every password."']],
    [mail.replace('Seen twice.', ''), ['lost: "seen twice" in "Seen twice."']],
    [mail.replaceAll('Fixed', ''), ['lost: "fixed" in "Fixed"']],
    [`${mail.replace('Summary', '')}\nSummary`, ['moved: "summary" in "Summary"']],
    [mail.replace('2. Rotate', '1. Rotate'), ['wrong or missing number: "2. Rotate every password."']],
    [mail.replace('- Tell', '3. Tell'), ['number that the page lacks: "3. Tell the insurer."']],
  ]
  for (const [text, faults] of cases) t.same(differencesFromPage(readPage(xhtml), text, briefing), faults)
})
