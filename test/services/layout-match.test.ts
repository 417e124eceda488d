import t from 'tap'
import { canBeRecognised, matchesLayout } from '../../server/services/briefings/remembered-layouts/match.ts'

const headings = (text) => text.split(' / ')
const profile =
  'Executive Summary / Actor Profile: Lazarus / Activity in May 2026 / Victims / Tooling / Indicators / Signatures / Recommendations'
const audit = 'Executive Summary / Key Findings / Threat Landscape / Recommendations'
const stock = 'Summary / Analysis / Recommendations'

// What the file does, the layout, the file, and whether it passes.
const cases = [
  ['is the same', profile, profile, true],
  ['is renumbered, in capitals', '1. Actor / 2. Tooling / 3. Victims', 'II. TOOLING / b) ACTOR* / 4.1 Victims', true],
  ['has another name and date', profile, profile.replace('Lazarus', 'Sandworm').replace('May 2026', 'June 2027'), true],
  [
    'has another name throughout',
    'About Lazarus / Lazarus tooling / Detecting Lazarus',
    'About Cozy Bear / Cozy Bear tooling / Detecting Cozy Bear',
    true,
  ],
  ['has a name after the same words', 'Who is Lazarus / Tooling', 'Who is Sandworm / Tooling', true],
  ['drops half', profile, 'Executive Summary / Actor Profile / Victims / Indicators', true],
  ['adds one', audit, `${audit} / Patches`, true],
  ['drops two and adds one', profile, profile.replace('Victims / Tooling', 'Outlook'), true],
  [
    'drops two and adds two, as a related template does',
    profile,
    profile.replace('Victims / Tooling', 'Outlook / Cost'),
    false,
  ],
  ['keeps under half', profile, 'Actor Profile / Victims / Indicators', false],
  ['holds the layout among as many of its own', 'Actor / Victims', 'Actor / Victims / Invoice / Accounts', false],
  ['shares only stock headings', audit, 'Executive Summary / Key Findings / Recommendations', false],
  ['shares only stock headings, and has its own', audit, audit.replace('Threat Landscape', 'Cracked Passwords'), false],
  ['has exactly the headings of an all-stock layout', stock, stock, true],
  ['adds to an all-stock layout', stock, `${stock} / Scope`, false],
  ['is in another script', 'Обзор / Жертвы / Индикаторы', 'Обзор / Индикаторы', true],
  ['has no headings', profile, '', false],
]

t.test('a file passes as a remembered layout if it has much the same main headings', async (t) => {
  for (const [name, layout, file, passes] of cases)
    t.equal(matchesLayout(headings(file), headings(layout)), passes, name)
})

t.test('a layout needs three headings, or two that are not stock ones', async (t) => {
  for (const text of [stock, 'Actor / Victims']) t.ok(canBeRecognised(headings(text)), text)
  for (const text of ['', 'Actor', 'Summary / Actor', 'Day 1 / Day 2 / Day 3'])
    t.notOk(canBeRecognised(headings(text)), text)
})
