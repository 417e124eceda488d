import { formatCount } from '../shared/format-count.ts'

export interface PriceRange {
  from: number
  to: number
}

const webApplicationTest = 15_000

/** In US dollars. The service pages, the home page's questions and the structured data all read these. */
export const prices = {
  applicationSecurity: { from: 15_000, to: 50_000 },
  devSecOps: { from: 25_000, to: 100_000 },
  penetrationTest: { from: webApplicationTest, to: 75_000 },
  startingAt: { webApplicationTest, networkTest: 25_000, enterpriseTest: 50_000 },
}

/** "$15,000". */
export function dollars(amount: number): string {
  return `$${formatCount(amount)}`
}

/** "$15,000–$50,000 USD". */
export function dollarRange({ from, to }: PriceRange): string {
  return `${dollars(from)}–${dollars(to)} USD`
}
