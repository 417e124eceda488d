// For `node --import`. Moves Date by the milliseconds in the file SHIFTED_CLOCK, which a test may rewrite at any time.
import { readFileSync } from 'node:fs'

const RealDate = Date
const now = () => RealDate.now() + Number(readFileSync(process.env.SHIFTED_CLOCK, 'utf8'))

globalThis.Date = new Proxy(RealDate, {
  construct: (target, args, subclass) => Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
  get: (target, name) => (name === 'now' ? now : target[name]),
})
