import type { Tone } from '../../client/shared/briefing.ts'
import type { Run } from './document.ts'
import { wordRuns } from './runs.ts'

/** A word or a score that rates something, such as "High" or "9.8". */
export const rating =
  /^\W*(?:\w+: )?(?:(?:very )?(?:critical|severe|urgent|high|important|elevated|medium|moderate|guarded|low|red|amber|yellow|green|yes|no|(?:un)?patched|exploited|active)(?: (?:risk|severity|priority|impact|confidence))?|\d\d?\.\d)(?:\W+\d\d?\.\d)?\W*$/i

/** The hue in degrees up to which each tone goes. */
const hues: [number, Tone | undefined][] = [
  [14, 'red'],
  [47, 'amber'],
  [68, 'yellow'],
  [165, 'green'],
  [335, undefined],
  [360, 'red'],
]

/** How far a colour is from grey, out of 255. Text pasted from the web comes in shades of grey, which mean nothing. */
export function chromaOf(color: string | null): number {
  const channels = channelsOf(color)
  return Math.max(...channels) - Math.min(...channels) || 0
}

/** Marks the words that are set in a warning colour. A fill, or a whole heading's colour, is decoration unless it is on a rating. */
export function withTones(runs: Run[], bodyColor: string | null, isHeading: boolean): Run[] {
  if (runs.every(({ color, fill }) => color === bodyColor && (!fill || fill === 'FFFFFF'))) return runs
  const words = wordRuns(runs)
  const isRating = rating.test(words.map(({ text }) => text).join(''))
  const isDecoration = isHeading && !isRating && words.every(({ color }) => color === words[0]?.color)
  return runs.map((run) => {
    const fill = chromaOf(run.fill) > 12 && (isRating || rating.test(run.text)) ? toneOf(run.fill) : undefined
    const isColoured = run.color !== bodyColor && chromaOf(run.color) > 60 && !isDecoration && !run.href && !run.code
    const [ink, isPale] = [isColoured ? toneOf(run.color) : undefined, chromaOf(run.fill) < 100]
    const tone = isPale ? (ink ?? fill) : (fill ?? ink)
    return tone ? { ...run, tone } : run
  })
}

function channelsOf(color: string | null): number[] {
  return color?.match(/../g)?.map((hex) => Number.parseInt(hex, 16)) ?? [0]
}

export function toneOf(color: string | null): Tone | undefined {
  const [red = 0, green = 0, blue = 0] = channelsOf(color)
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI
  return hues.find(([limit]) => (hue + 360) % 360 <= limit)?.[1]
}
