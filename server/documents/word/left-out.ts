const asPicture = ', since mail can only carry it as a picture'

/** What a reader of the document can see but its mail cannot carry, and why. */
const kinds = {
  chart: ['chart', asPicture],
  smartArt: ['SmartArt diagram', asPicture],
  embedded: ['embedded file', asPicture],
  ink: ['ink drawing', asPicture],
  fill: ['colour', ', since it fills a table cell that has no words'],
  equation: ['equation', ''],
  placeholder: ['field', ', since it was never filled in'],
  struck: ['word', ', since it is struck through'],
  camouflage: ['word', ', since it cannot be seen, because of its colour or its size'],
  imported: ['imported file', '. Open the document in Word and save it again'],
  marginPicture: ['picture', ', since it is in the page header or footer'],
  linkedPicture: ['picture', ', since the document only links to it'],
  pictureFormat: ['picture', ', since it is not a PNG, JPEG or GIF'],
  uncroppable: ['picture', ', since it is too large or damaged to crop: use Compress Pictures in Word'],
} as const

export type LeftOutKind = keyof typeof kinds

const mostNamed = 5

/** Counts what was left out, so that one warning can say "3 pictures". */
export class LeftOut {
  private readonly counts = new Map<LeftOutKind, { count: number; names: Set<string> }>()

  add(kind: LeftOutKind, name = '', count = 1): void {
    const known = this.counts.get(kind) ?? { count: 0, names: new Set() }
    known.count += count
    if (name && known.names.size < mostNamed) known.names.add(`“${name.slice(0, 80)}”`)
    this.counts.set(kind, known)
  }

  has(kind: LeftOutKind): boolean {
    return this.counts.has(kind)
  }

  warnings(): string[] {
    return [...this.counts].map(([kind, { count, names }]) => {
      const [thing, why] = kinds[kind]
      const named = names.size > 0 ? ` (${[...names].join(', ')})` : ''
      if (count === 1) return `${/^[aei]/.test(thing) ? 'An' : 'A'} ${thing}${named} was left out${why}.`
      return `${count} ${thing}s${named} were left out${why.replace(/\bit\b(?! again)/, 'each')}.`
    })
  }
}
