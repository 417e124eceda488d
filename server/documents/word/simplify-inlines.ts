import { contentsLeftOut } from '../contents.ts'
import { wordCount } from '../runs.ts'
import { readDrawing, type TextBox } from './drawings.ts'
import { choiceIn, type Field, kindOf, targetOf, withPlace } from './fields.ts'
import { isCamouflaged, isHidden, isStruck, runLook } from './looks.ts'
import { lookEnd, type RunDetails, type Scope } from './scope.ts'
import { type Properties, withProperties, withStyle } from './styles.ts'
import { visibleChildren } from './visible.ts'
import { child, descendants, escapeXml, settingOf, toXml, type XmlElement } from './xml.ts'

const keptAsIs = new Set(['w:sym', 'w:tab', 'w:noBreakHyphen', 'w:footnoteReference', 'w:endnoteReference'])
const drawings = new Set(['w:drawing', 'w:pict', 'w:object'])
const standIns = new Map([
  ['w:br', '<w:br/>'],
  ['w:cr', '<w:br/>'],
  ['w:ptab', '<w:tab/>'],
])
const movingDate = 'A date field shows whichever day the document is opened on. Type the date, so that it stays put.'

/** The visible runs of a paragraph. Text boxes that are anchored in it are added to `boxes`. */
export function simplifyInlines(parent: XmlElement | undefined, scope: Scope, boxes: TextBox[]): string {
  return visibleChildren(parent, scope)
    .map((element) => simplifyInline(element, scope, boxes))
    .join('')
}

function simplifyInline(element: XmlElement, scope: Scope, boxes: TextBox[]): string {
  const { name, attributes } = element
  if (name === 'w:r') return simplifyRun(element, scope, boxes)
  if (name === 'w:hyperlink') {
    const address = scope.part.relationships.get(attributes['r:id'] ?? '')?.target ?? ''
    return simplifyInlines(element, { ...scope, href: withPlace(address, attributes['w:anchor']) }, boxes)
  }
  if (name === 'w:fldSimple') {
    const field = { instruction: attributes['w:instr'] ?? '', isInResult: true }
    return simplifyInlines(element, { ...scope, fields: [...scope.fields, field] }, boxes)
  }
  if (name.startsWith('m:oMath')) scope.leftOut.add('equation')
  return ''
}

function simplifyRun(run: XmlElement, scope: Scope, boxes: TextBox[]): string {
  const own = child(run, 'w:rPr')
  const style = scope.styles.find(settingOf(own, 'w:rStyle'))
  const properties = withProperties(withStyle(scope.run, style), own)
  const look = runLook(properties, scope.background)
  const write = (details: Partial<RunDetails>, content: string): string =>
    `<w:t>${scope.runLooks.idOf({ ...look, href: linkOf(scope), ...details })}${lookEnd}${content}</w:t>`

  let xml = ''
  for (const element of visibleChildren(run, scope)) {
    // Hidden runs open and close fields too.
    const closed = followField(element, scope.fields)
    const { name, text } = closed?.choice ? { name: 'w:t', text: closed.choice } : element
    if (name === 'w:t' && text.trim() && isStruck(properties)) scope.leftOut.add('struck', '', wordCount(text) || 1)
    if (isHidden(properties) || !scope.fields.every((field) => showsResult(field, scope))) continue
    if (closed && kindOf(closed) === 'MACROBUTTON') scope.leftOut.add('placeholder')
    if (name === 'w:t' && text.trim() && isCamouflaged(properties, look)) {
      scope.leftOut.add('camouflage', '', wordCount(text) || 1)
    } else if (name === 'w:t') xml += textAsShown(text, properties, (shown) => write({}, shown))
    else if (keptAsIs.has(name)) xml += write({}, '') + toXml(element)
    else if (standIns.has(name)) xml += write({}, '') + standIns.get(name)
    else if (name === 'w:ruby') xml += simplifyInlines(descendants(element, 'w:rubyBase')[0], scope, boxes)
    else if (drawings.has(name)) {
      const drawing = readDrawing(element, scope)
      boxes.push(...drawing.boxes)
      for (const details of drawing.pictures) xml += write(details, '')
      for (const words of drawing.wordArt) xml += `<w:br/>${write({}, escapeXml(words))}<w:br/>`
    }
  }
  return xml
}

/** Some formatting changes what characters mean: a symbol font, and a raised digit as in 10⁶. */
function textAsShown(text: string, properties: Properties, write: (text: string) => string): string {
  const font = properties.get('w:rFonts')?.attributes['w:ascii'] ?? ''
  if (/^(Symbol|Webdings|Wingdings( \d)?)$/.test(font) && /^(\S\s*|[\s\uf020-\uf0ff]+)$/.test(text)) {
    const symbol = (code: number): string =>
      `${write('')}<w:sym w:font="${font}" w:char="${(code & 0xff).toString(16)}"/>`
    return [...text].map((letter) => (letter.trim() ? symbol(letter.charCodeAt(0)) : write(' '))).join('')
  }
  const isRaised = properties.get('w:vertAlign')?.attributes['w:val'] === 'superscript'
  const shown = isRaised ? text.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit))) : text
  return write(escapeXml(shown.replace(/[\r\n]+/g, ' ')))
}

/** Returns the field that the element closes, if it closes one. */
function followField(element: XmlElement, fields: Field[]): Field | undefined {
  const { name, attributes, text } = element
  const field = fields.at(-1)
  const mark = name === 'w:fldChar' ? attributes['w:fldCharType'] : null
  if (mark === 'end') return fields.pop()
  if (mark === 'begin')
    fields.push({ instruction: '', isInResult: false, choice: choiceIn(child(element, 'w:ffData')) })
  else if (field && mark === 'separate') field.isInResult = true
  else if (field && name === 'w:instrText') field.instruction += text
  return undefined
}

function showsResult(field: Field, { isMargin, warnings }: Scope): boolean {
  if (!field.isInResult || field.choice) return false
  const kind = kindOf(field)
  if (kind === 'TOC') warnings.add(contentsLeftOut)
  if (kind === 'DATE') warnings.add(movingDate)
  return kind !== 'TOC' && !(isMargin && kind.match(/^(PAGE|NUMPAGES|SECTIONPAGES)$/))
}

function linkOf({ fields, href }: Scope): string | undefined {
  const field = fields.findLast((open) => kindOf(open) === 'HYPERLINK')
  return (field ? targetOf(field) : href) || undefined
}
