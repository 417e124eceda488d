import { startSend } from '../../server/services/campaigns/send.ts'
import { deliverBatch } from '../../server/services/delivery/deliver-batch.ts'
import { seedDemoRows } from '../../server/services/demo/seed.ts'
import { randomToken } from '../../server/tokens.ts'
import { testApp } from './context.ts'
import { startRelay } from './relay.ts'

/** The least that can be mailed to the lists. */
export function plainContent(body = '<p>News</p>', key = 'test:1') {
  const slot = randomToken()
  const leave = `http://localhost:3000/unsubscribe/${slot}`
  return {
    name: 'News',
    subject: 'News',
    briefingDate: null,
    findKey: async () => key,
    briefingKind: null,
    compare: async () => ({ change: null }),
    store: async () => ({ key, revision: 1 }),
    storePictures: async () => undefined,
    check: async () => [],
    render: () => ({
      subject: 'News',
      html: `<html><body>${body}<a href="${leave}">Unsubscribe</a></body></html>`,
      text: `News ${leave}`,
      token_slot: slot,
    }),
  }
}

/** The services in this process, on a clock that the test can move, with demo subscribers and a real relay. */
export async function campaignWorld(t, { subscribers = 3, env = {}, ...relayOptions } = {}) {
  const relay = await startRelay(t, relayOptions)
  const { app, context } = await testApp(t, { env: { ...relay.env, ...env } })
  await seedDemoRows(context, { subscribers, submissions: 0 })

  const queue = async (content = plainContent(), request = {}) =>
    (await startSend(context, content, { lists: ['general'], allow: [], actor: 'test', ...request })).campaignId
  const deliver = (campaignId) => deliverBatch(context, { campaignId }, { stop: new AbortController().signal })
  return { relay, app, context, queue, deliver }
}
