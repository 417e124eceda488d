import t from 'tap'
import { testApp } from '../support/context.ts'

t.test('an unknown call is a JSON 404', async (t) => {
  const { app } = await testApp(t)
  const response = await app.inject('/api/nothing')
  t.equal(response.statusCode, 404)
  t.same(response.json(), { success: false, error: 'There is no such call.', code: 'not_found' })
})
