/** Angles are in degrees, clockwise from three o'clock, around the origin. */
export function pointAt(radius: number, angle: number): [x: number, y: number] {
  const radians = (angle * Math.PI) / 180
  return [rounded(radius * Math.cos(radians)), rounded(radius * Math.sin(radians))]
}

export function arcPath(radius: number, from: number, to: number): string {
  return `M${pointAt(radius, from)}A${radius} ${radius} 0 ${to - from > 180 ? 1 : 0} 1 ${pointAt(radius, to)}`
}

/** The dash pattern that turns a circle's stroke into evenly spaced graduations. */
export function graduations(radius: number, count: number, width: number = 1): string {
  return `${width} ${((2 * Math.PI * radius) / count - width).toFixed(3)}`
}

// Engines differ in the last digits of a sine, which would break hydration.
function rounded(value: number): number {
  return Math.round(value * 10) / 10
}
