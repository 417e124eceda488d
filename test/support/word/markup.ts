// Word's XML, written by hand so that a test can store a thing in any of the ways that Word does.

const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
const isXml = (part) => /^<(w|mc|m):/.test(part)
const setting = (name, value) => (value === undefined || value === false ? '' : `<w:${name} w:val="${value}"/>`)
const shading = (fill) => (fill ? `<w:shd w:val="clear" w:fill="${fill}"/>` : '')

/** `look` may have bold, italic, caps, underline, size, color, font, runStyle and, as XML, `more`. */
export function run(text, look = {}) {
  const properties = [
    setting('rStyle', look.runStyle),
    look.font ? `<w:rFonts w:ascii="${look.font}" w:hAnsi="${look.font}"/>` : '',
    setting('b', look.bold),
    setting('i', look.italic),
    setting('caps', look.caps),
    setting('color', look.color),
    setting('sz', look.size && look.size * 2),
    setting('u', look.underline && 'single'),
    look.more ?? '',
  ]
  const content = text
    .split(/([\n\t])/)
    .map(
      (piece) => ({ '\n': '<w:br/>', '\t': '<w:tab/>' })[piece] ?? `<w:t xml:space="preserve">${escaped(piece)}</w:t>`,
    )
  return `<w:r><w:rPr>${properties.join('')}</w:rPr>${content.join('')}</w:r>`
}

export const link = (address, runs) => `<w:hyperlink r:id="link:${escaped(address)}">${runs}</w:hyperlink>`

export function field(instruction, runs) {
  const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`
  const code = `<w:r><w:instrText xml:space="preserve"> ${escaped(instruction)} </w:instrText></w:r>`
  return mark('begin') + code + mark('separate') + runs + mark('end')
}

/** Text with **bold**, __italics__ and [[words|address]] for a link. */
function runsOf(text, look) {
  if (isXml(text)) return text
  return text.replace(/\*\*(.+?)\*\*|__(.+?)__|\[\[(.+?)\|(.+?)\]\]|(?:(?!\*\*|__|\[\[).)+|./gs, (all, ...found) => {
    const [bold, italic, words, address] = found
    if (bold) return runsOf(bold, { ...look, bold: true })
    if (italic) return runsOf(italic, { ...look, italic: true })
    return words ? link(address, run(words, { ...look, color: '0563C1', underline: true })) : run(all, look)
  })
}

/** Beside a run's look, a paragraph may have style, outline, list ("bullet", "number" or an id), level, indent, center and fill. */
export function p(content, look = {}) {
  const list = { bullet: 1, number: 2 }[look.list] ?? look.list
  const properties = [
    setting('pStyle', look.style),
    list ? `<w:numPr>${setting('ilvl', look.level ?? 0)}${setting('numId', list)}</w:numPr>` : '',
    shading(look.fill),
    look.indent ? `<w:ind w:left="${look.indent}"/>` : '',
    setting('jc', look.center && 'center'),
    setting('outlineLvl', look.outline && look.outline - 1),
  ]
  const runs = [content].flat().map((part) => runsOf(part, look))
  return `<w:p><w:pPr>${properties.join('')}</w:pPr>${runs.join('')}</w:p>`
}

export const title = (text) => p(text, { style: 'Title' })
export const h1 = (text) => p(text, { style: 'Heading1' })
export const h2 = (text) => p(text, { style: 'Heading2' })
export const h3 = (text) => p(text, { style: 'Heading3' })
export const bullet = (text, level = 0) => p(text, { list: 'bullet', level })
export const numbered = (text, level = 0) => p(text, { list: 'number', level })

/** A string that is not XML is a plain paragraph. */
export const blocks = (...content) =>
  content
    .flat(Infinity)
    .map((part) => (isXml(part) ? part : p(part)))
    .join('')

/** `merge` is "restart" on the top of a cell that spans rows, and "continue" below it. */
export function cell(content, { span = undefined, fill = undefined, merge = undefined } = {}) {
  const inside = blocks(content)
  const properties = setting('gridSpan', span) + setting('vMerge', merge) + shading(fill)
  return `<w:tc><w:tcPr>${properties}</w:tcPr>${inside}${inside.endsWith('</w:p>') ? '' : '<w:p/>'}</w:tc>`
}

export function table(...rows) {
  const cells = (row) => row.map((content) => (String(content).startsWith('<w:tc>') ? content : cell(content)))
  const columns = '<w:gridCol w:w="2000"/>'.repeat(Math.max(...rows.map((row) => row.length)))
  const written = rows.map((row) => `<w:tr>${cells(row).join('')}</w:tr>`)
  return `<w:tbl><w:tblPr/><w:tblGrid>${columns}</w:tblGrid>${written.join('')}</w:tbl>`
}

export const control = (xml, properties = '') =>
  `<w:sdt><w:sdtPr>${properties}</w:sdtPr><w:sdtContent>${xml}</w:sdtContent></w:sdt>`

/** A run that anchors a text box. */
export const textBox = (...content) =>
  `<w:r><w:pict><v:shape style="width:400pt;height:90pt"><v:textbox><w:txbxContent>${blocks(content)}</w:txbxContent></v:textbox></v:shape></w:pict></w:r>`

export const noteMark = (id) => `<w:r><w:footnoteReference w:id="${id}"/></w:r>`

/** A run with the file's one picture. `crop` is in thousandths of a per cent. */
export const picture = (alt, crop = 0) =>
  `<w:r><w:drawing><wp:inline><wp:extent cx="1905000" cy="952500"/><wp:docPr id="1" name="Picture" descr="${alt}"/>` +
  '<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic><pic:blipFill>' +
  `<a:blip r:embed="picture"/><a:srcRect l="${crop}"/></pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`
