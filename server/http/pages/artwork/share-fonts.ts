import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Font } from 'satori'

const alphabets = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext', 'greek']
const { resolve } = createRequire(import.meta.url)

function inter(alphabet: string, weight: 500 | 600): Font {
  const data = readFileSync(resolve(`@fontsource/inter/files/inter-${alphabet}-${weight}-normal.woff`))
  return { name: alphabet, weight, data }
}

export const shareFonts: Font[] = [inter('latin', 600), ...alphabets.map((alphabet) => inter(alphabet, 500))]

const beyondTheFonts = /[^ -\u024f\u0370-\u052f\u1e00-\u1eff\u2013\u2014\u2018-\u201e\u2022\u2026€™]/gu

/** Text without the characters that would be drawn as boxes, or the fallback if that leaves little of it. */
export function drawable(text: string, fallback: string): string {
  const kept = text.normalize('NFC').replace(beyondTheFonts, ' ').replace(/ +/g, ' ').trim()
  const letters = (words: string): number => words.match(/\p{L}/gu)?.length ?? 0
  return kept && letters(kept) >= letters(text) * 0.8 ? kept : fallback
}
