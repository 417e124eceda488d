const mostSteps = 4

/** Round whole numbers from zero to at least `highest`. */
export function ticksUpTo(highest: number): number[] {
  const rough = Math.max(1, highest / mostSteps)
  const magnitude = 10 ** Math.floor(Math.log10(rough))
  const step = ([1, 2, 5].find((factor) => factor * magnitude >= rough) ?? 10) * magnitude
  const steps = Math.max(2, Math.ceil(highest / step))
  return Array.from({ length: steps + 1 }, (_, index) => index * step)
}
