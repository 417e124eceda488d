import { createSubscriber } from '../../server/services/subscribers/subscriber.ts'
import { wordFile } from './word/file.ts'
import { h1, h2, link, p, picture, run, title } from './word/markup.ts'

export const source = 'https://intel.example/osprey'

/** A briefing with a link and a picture. Its marking is in the page header, so it is the same text under any. */
export function markedFile(tlp, { story = 'Osprey is inside the bank.', date = 'December 14, 2026' } = {}) {
  const body = [h2('Osprey'), story, p(link(source, run('Source'))), p(picture('Their network'))]
  return wordFile([title(`Daily Threat Briefing, ${date}`), h1('Headlines'), ...body], {
    header: tlp ? [`TLP:${tlp}`] : [],
  })
}

/** Three private lists, each with one member whose address is named after it. */
export async function addClients(context) {
  for (const [name, ceiling] of Object.entries({ moss: 'GREEN', acme: 'AMBER', vault: 'AMBER+STRICT' })) {
    await context.db.insertInto('private_lists').values({ name, title: name, ceiling, created_at: 0 }).execute()
    const member = { email: `${name}@example.com`, source: 'admin', status: 'active', lists: 0 }
    const { id } = await createSubscriber(context, member)
    await context.db.insertInto('list_members').values({ subscriber_id: id, list: name }).execute()
  }
}
