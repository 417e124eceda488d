import type { CSSProperties, ReactNode } from 'react'
import { type ServiceSlug, services } from '../../content/services.ts'
import { arcPath, graduations, pointAt } from '../../shared/geometry.ts'
import { staggered, tinted } from '../style.ts'
import { LogoMark } from './logo.tsx'

const alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
const step = 360 / alphabet.length
const band = 44
const rim = 384

interface Ring {
  radius: number
  letters: Record<'x' | 'y' | 'rotate', string>
  style: CSSProperties
}

/** An alphabet, turned until its letter of the word stands in the window at nine o'clock. */
function ringFor(letter: string, index: number): Ring {
  const radius = rim - band * (index + 0.5)
  const angles = [...alphabet].map((_, place) => (place - alphabet.indexOf(letter)) * step)
  // A glyph turns about its lower left corner, which lies half a letter out and back from its centre.
  const points = angles.map((angle) => pointAt(radius + 4.5, 180 + angle - 290 / radius))
  return {
    radius,
    letters: {
      x: points.map(([x]) => x).join(' '),
      y: points.map(([, y]) => y).join(' '),
      rotate: angles.map(Math.round).join(' '),
    },
    style: { ...staggered(index), '--turn': `${(index % 2 ? -1 : 1) * (28 + index * 14)}deg` } as CSSProperties,
  }
}

/** Where each service's arc lies on its ring, in letters from the window. */
const arcs = [
  [1.5, 6.5],
  [-7.5, -2.5],
  [3.5, 9.5],
  [-8.5, -1.5],
  [1.5, 10.5],
] as const

/** `word` is six capital letters. */
export function CipherDisc({ word, highlighted }: { word: string; highlighted?: ServiceSlug }): ReactNode {
  const rings = [...word].map(ringFor)
  return (
    <svg viewBox="-420 -420 840 840" fill="none" aria-hidden="true" className="select-none">
      <g className="stroke-muted/35">
        <circle r="403" strokeWidth="8" strokeDasharray={graduations(403, 208)} />
        <circle r="407" strokeWidth="16" strokeDasharray={graduations(407, 26)} />
      </g>
      {rings.map(({ radius, letters, style }, index) => (
        <g key={radius} className="dial-in" style={style}>
          <circle r={radius + band / 2} className={`stroke-line ${index % 2 ? 'fill-ink' : 'fill-surface'}`} />
          <ServiceArc index={index} radius={radius} highlighted={highlighted} />
          <circle
            r={radius}
            strokeWidth={band}
            strokeDasharray={graduations(radius, 26)}
            transform={`rotate(${step / 2})`}
            className="stroke-line/60"
          />
          <Alphabet {...letters} />
        </g>
      ))}
      <circle r={rim - band * 6} className="fill-ink stroke-muted/40" />
      <circle r="106" strokeWidth="5" strokeDasharray={graduations(106, 78)} className="stroke-line" />
      <g transform="scale(3.2)">
        <LogoMark />
      </g>
      <rect x={-rim - 6} y="-22" width={band * 6 + 12} height="44" rx="6" strokeWidth="1.5" className="stroke-accent" />
      <g className="fade-in" style={staggered(22)}>
        <rect x={-rim - 5} y="-21" width={band * 6 + 10} height="42" rx="5" className="fill-ink" />
        <text
          x={rings.map(({ radius }) => -radius).join(' ')}
          y="8"
          textAnchor="middle"
          className="fill-accent text-[22px] font-semibold"
        >
          {word}
        </text>
      </g>
    </svg>
  )
}

function Alphabet(placement: Ring['letters']): ReactNode {
  return (
    <text {...placement} className="fill-muted/70 text-[14px]">
      {alphabet}
    </text>
  )
}

interface ServiceArcProps {
  index: number
  radius: number
  highlighted?: ServiceSlug
}

function ServiceArc({ index, radius, highlighted }: ServiceArcProps): ReactNode {
  const [service, span] = [services[index], arcs[index]]
  if (!service || !span) return null
  const [from, to] = [180 + span[0] * step, 180 + span[1] * step]
  const isLit = service.slug === highlighted
  return (
    <g style={tinted(service.colour)} className="stroke-tint *:transition-opacity *:duration-700">
      <path d={arcPath(radius, from, to)} strokeWidth={band} opacity={isLit ? 0.34 : 0.11} />
      <path d={arcPath(radius + band / 2 - 1, from, to)} strokeWidth="2" opacity={isLit ? 1 : 0.55} />
    </g>
  )
}
