import { arcPath, pointAt } from '../../../../client/shared/geometry.ts'

/** From 0 up to 1. */
export type Random = () => number

/** Path data in three weights: hairlines, the lines that tell the story, and filled marks. */
type Motif = (random: Random) => { faint: string; strong: string; solid: string }

const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('')
const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`
const square = (x: number, y: number, side: number): string =>
  `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`
const whole = (random: Random, below: number): number => Math.floor(random() * below)

/** A cipher disc. */
const disc: Motif = (random) => ({
  faint:
    times(13, (ring) => circle(0, 0, 70 + ring * 52)) +
    times(120, (tick) => `M${pointAt(278, tick * 3)}L${pointAt(tick % 5 ? 294 : 312, tick * 3)}`),
  strong: times(8, (ring) => {
    const from = whole(random, 360)
    return arcPath(70 + ring * 52, from, from + 230 - ring * 24)
  }),
  solid: `${circle(0, -8, 17)}M-7 0h14l6 32h-26z`,
})

/** Many findings, of which a few near the centre matter. */
const sieve: Motif = (random) => {
  const cells = Array.from({ length: 25 * 17 }, (_, index) => {
    const [x, y] = [((index % 25) - 12) * 50, (Math.floor(index / 25) - 8) * 50]
    return { x, y, weight: Math.exp(-((Math.hypot(x, y) / 340) ** 2)) * (0.45 + random() * 0.55) }
  })
  const draw = (from: number, to: number): string =>
    cells
      .map(({ x, y, weight }) => (weight >= from && weight < to ? square(x, y, 2 * Math.round(3 + weight * 15)) : ''))
      .join('')
  return { faint: draw(0, 0.52), strong: draw(0.52, 0.7), solid: draw(0.7, 1) }
}

/** One signal rising out of the noise. */
const signal: Motif = (random) => {
  const phase = random() * 6
  const ridge = (row: number): string =>
    times(151, (step) => {
      const x = step * 8 - 600
      const swell = Math.exp(-((x / 170) ** 2) - ((row - 16) / 7) ** 2) * 230
      const noise = Math.sin(x / 47 + row * 0.5 + phase) * Math.sin(x / 131 + row * 0.2) * 13
      return `${step ? 'L' : 'M'}${x} ${(row * 30 - 390 - swell + noise).toFixed(1)}`
    })
  return { faint: times(28, ridge), strong: ridge(16), solid: circle(0, -190, 9) }
}

/** Branches that merge into one line, which passes its gates. */
const pipeline: Motif = (random) => {
  const branch = (lane: number, side: number): string => {
    const bend = side * (430 + whole(random, 140))
    return `M${side * 600} ${lane * 44}H${bend}C${bend - side * 170} ${lane * 44} ${side * 330} ${lane * 9} ${side * 170} ${lane * 9}H0`
  }
  return {
    faint: times(19, (lane) => branch(lane - 9, -1) + branch(lane - 9, 1)),
    strong:
      branch(-4, -1) +
      branch(3, 1).replace(/ 27H0$/, ' -36H0') +
      times(3, (gate) => `M${gate * 120 - 132} -130h24v260h-24z`),
    solid: times(3, (gate) => circle(gate * 120 - 120, -36, 8)),
  }
}

/** Layers, each built on the last. */
const strata: Motif = (random) => {
  const plane = (y: number, half: number): string => `M${-half} ${y}L0 ${y - half / 2}L${half} ${y}L0 ${y + half / 2}z`
  const edge = (y: number): string => `M-270 ${y}L0 ${y + 135}L270 ${y}`
  const offset = whole(random, 120)
  return {
    faint:
      times(4, (layer) => edge(layer * 70 - 70)) +
      times(4, (inset) => plane(-140, 216 - inset * 48)) +
      times(
        9,
        (ring) =>
          `M${-390 - offset - ring * 110} 140l${390 + offset + ring * 110} ${(390 + offset + ring * 110) / 2}L${390 + offset + ring * 110} 140`,
      ) +
      'M-270 -140v280M270 -140v280M0 -5v280',
    strong: plane(-140, 270) + edge(140),
    solid: plane(-140, 34),
  }
}

/** A route through a network. */
const route: Motif = (random) => {
  const node = (column: number, row: number): [number, number] => [(column - 6) * 110 + (row % 2) * 55, (row - 4) * 96]
  let row = 6
  const hops = Array.from({ length: 8 }, (_, column) => {
    if (column > 0) row = Math.max(2, row + (random() < 0.62 ? -1 : row < 6 ? 1 : 0))
    return node(column, row)
  })
  const [x = 0, y = 0] = hops.at(-1) ?? []
  return {
    faint: times(13 * 9, (index) => {
      const from = node(index % 13, Math.floor(index / 13))
      const links = ['l110 0', 'l55 96', 'l-55 96'].filter(() => random() < 0.5)
      return circle(...from, 5) + links.map((link) => `M${from}${link}`).join('')
    }),
    strong: `M${hops.join('L')}${circle(x, y, 34)}${circle(x, y, 62)}`,
    solid: hops.map((hop) => circle(...hop, 10)).join(''),
  }
}

export const motifs: Motif[] = [sieve, route, pipeline, strata, disc, signal]
