import type { Paragraph } from '../document.ts'
import type { Styles } from './styles.ts'
import { child, childrenNamed, descendants, isOn, settingOf, type XmlElement } from './xml.ts'

/** Counts a paragraph, and gives the number that Word shows before it. Call it in reading order. */
export type NextNumber = (
  listId: string | undefined,
  level: string | undefined,
  styleId: string | undefined,
) => Pick<Paragraph, 'list' | 'marker' | 'indent'> | undefined

const levelCount = 9
const romanDigits = {
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
}
const ordinalEndings: Record<string, string> = { one: 'st', two: 'nd', few: 'rd', other: 'th' }
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' })

const roman = (number: number): string => {
  const [digit = '', value = 0] = Object.entries(romanDigits).find(([, value]) => value <= number) ?? []
  return digit && digit + roman(number - value)
}
/** After z come aa and bb. */
const letters = (alphabet: string) => (number: number) =>
  alphabet.charAt((number - 1) % alphabet.length).repeat(Math.ceil(number / alphabet.length))
const words = (list: string) => (number: number) => list.split(' ')[number - 1] ?? ''
const latin = letters('abcdefghijklmnopqrstuvwxyz')
const russian = letters('абвгдежзиклмнопрстуфхцчшщыэюя')

/** Where one gives nothing, the digits are shown. */
const formats: Record<string, (number: number) => string> = {
  decimal: String,
  decimalZero: (number) => String(number).padStart(2, '0'),
  decimalEnclosedCircle: (number) => (number <= 20 ? String.fromCodePoint(0x245f + number) : ''),
  ordinal: (number) => `${number}${ordinalEndings[ordinals.select(number)]}`,
  cardinalText: words('One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve'),
  ordinalText: words('First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh Twelfth'),
  lowerLetter: latin,
  upperLetter: (number) => latin(number).toUpperCase(),
  lowerRoman: roman,
  upperRoman: (number) => roman(number).toUpperCase(),
  russianLower: russian,
  russianUpper: (number) => russian(number).toUpperCase(),
}

export function readNumbering(root: XmlElement | undefined, styles: Styles, warnings: Set<string>): NextNumber {
  const byId = (name: string, id: string): Map<string | undefined, XmlElement> =>
    new Map(childrenNamed(root, name).map((element) => [element.attributes[id], element]))
  const [lists, definitions] = [byId('w:num', 'w:numId'), byId('w:abstractNum', 'w:abstractNumId')]
  const definitionOf = (id: string | undefined): XmlElement | undefined =>
    definitions.get(settingOf(lists.get(id), 'w:abstractNumId'))
  // Lists of one definition share their counts. A list restarts a level only the first time that it uses it.
  const counts = new Map<XmlElement, (number | undefined)[]>()
  const restarted = new Set<XmlElement>()

  const write = (number: number, format = 'decimal'): string => {
    if (format === 'none' || format === 'bullet') return ''
    if (!Object.hasOwn(formats, format)) warnings.add(`A list that is numbered as “${format}” is shown as 1, 2, 3.`)
    const isSpelled =
      Object.hasOwn(formats, format) && number >= (format.startsWith('decimalZ') ? 0 : 1) && number < 4000
    return (isSpelled && formats[format]?.(number)) || String(number)
  }

  return (listId, givenLevel, styleId) => {
    const own = definitionOf(listId)
    const linked = styles.find(settingOf(own, 'w:numStyleLink')).paragraph.get('w:numPr')
    const definition = (linked && definitionOf(settingOf(linked, 'w:numId'))) ?? own
    if (!definition) return undefined
    const atLevel = (parent: XmlElement | undefined, name: string, level: number): XmlElement | undefined =>
      parent?.children.find((element) => element.name === name && Number(element.attributes['w:ilvl'] ?? 0) === level)
    const overrideAt = (level: number): XmlElement | undefined => atLevel(lists.get(listId), 'w:lvlOverride', level)
    const rulesAt = (level: number): XmlElement | undefined =>
      child(overrideAt(level), 'w:lvl') ?? atLevel(definition, 'w:lvl', level)
    const startAt = (level: number): number =>
      Number(settingOf(overrideAt(level), 'w:startOverride') ?? settingOf(rulesAt(level), 'w:start')) || 0
    // A format that only newer versions of Word know stands beside an older one, which comes last.
    const formatOf = (rules?: XmlElement): string | undefined =>
      rules && descendants(rules, 'w:numFmt').at(-1)?.attributes['w:val']

    const styled = styleId && definition.children.find((rules) => settingOf(rules, 'w:pStyle') === styleId)
    const level = Number(givenLevel ?? (styled ? styled.attributes['w:ilvl'] : 0))
    const rules = level < levelCount ? rulesAt(level) : undefined
    if (!rules) return undefined

    const count = counts.get(definition) ?? []
    counts.set(definition, count)
    const restart = child(overrideAt(level), 'w:startOverride')
    const last = restart && !restarted.has(restart) ? undefined : count[level]
    if (restart) restarted.add(restart)
    count[level] = last === undefined ? startAt(level) : last + 1
    for (let other = 0; other < levelCount; other++) {
      if (other < level) count[other] ??= startAt(other)
      else if (other > level && level < Number(settingOf(rulesAt(other), 'w:lvlRestart') ?? other))
        count[other] = undefined
    }

    const { 'w:left': left, 'w:start': start } = child(child(rules, 'w:pPr'), 'w:ind')?.attributes ?? {}
    const indent = Number(left ?? start) || 0
    if (formatOf(rules) === 'bullet') return { list: { level, ordered: false }, marker: '', indent }
    const marker = (settingOf(rules, 'w:lvlText') ?? `%${level + 1}.`)
      .slice(0, 100)
      .replace(/%([1-9])/g, (_, place) => {
        const format = formatOf(rulesAt(place - 1))
        const isDecimal = isOn(child(rules, 'w:isLgl')) && format !== 'decimalZero'
        return write(count[place - 1] ?? startAt(place - 1), isDecimal ? 'decimal' : format)
      })
    return { list: marker.trim() ? { level, ordered: true } : null, marker: marker.trim(), indent }
  }
}
