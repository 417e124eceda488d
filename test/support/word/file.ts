import { strToU8, zipSync } from 'fflate'
import { blocks } from './markup.ts'

const schemas = 'http://schemas.openxmlformats.org'
const namespaces = Object.entries({
  w: `${schemas}/wordprocessingml/2006/main`,
  r: `${schemas}/officeDocument/2006/relationships`,
  m: `${schemas}/officeDocument/2006/math`,
  a: `${schemas}/drawingml/2006/main`,
  pic: `${schemas}/drawingml/2006/picture`,
  wp: `${schemas}/drawingml/2006/wordprocessingDrawing`,
  w14: 'http://schemas.microsoft.com/office/word/2010/wordml',
  wps: 'http://schemas.microsoft.com/office/word/2010/wordprocessingShape',
  v: 'urn:schemas-microsoft-com:vml',
})
  .map(([prefix, namespace]) => `xmlns:${prefix}="${namespace}"`)
  .join(' ')

const onePixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

const style = (id, name, inside, type = 'paragraph') =>
  `<w:style w:type="${type}" w:styleId="${id}"><w:name w:val="${name}"/>${inside}</w:style>`
const sized = (points) => `<w:rPr><w:b/><w:sz w:val="${points * 2}"/></w:rPr>`
const heading = (id, level) =>
  style(
    `${id}${level}`,
    `heading ${level}`,
    `<w:pPr><w:outlineLvl w:val="${level - 1}"/></w:pPr>${sized(18 - level * 2)}`,
  )
const styles = [
  '<w:docDefaults><w:rPrDefault><w:rPr><w:sz w:val="22"/></w:rPr></w:rPrDefault></w:docDefaults>',
  style('Title', 'Title', sized(26)),
  ...[1, 2, 3].map((level) => heading('Heading', level)),
  style('Titre1', 'Titre 1', ''),
  style('Titre2', 'Titre 2', ''),
  style('HouseSection', 'House Section', '<w:basedOn w:val="Heading1"/>'),
  style('HouseStory', 'House Story', '<w:basedOn w:val="Heading2"/>'),
  style('Banner', 'Banner', sized(15)),
  style('Kicker', 'Kicker', sized(11)),
  style('Caption', 'caption', '<w:rPr><w:i/></w:rPr>'),
  style('TOC1', 'toc 1', ''),
  style('Private', 'Private', '<w:rPr><w:vanish/></w:rPr>', 'character'),
].join('')

const levels = (format, text) =>
  [0, 1, 2].map(
    (level) =>
      `<w:lvl w:ilvl="${level}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text(level)}"/>` +
      `<w:pPr><w:ind w:left="${720 * (level + 1)}" w:hanging="360"/></w:pPr></w:lvl>`,
  )
const numbering = [
  ...[levels('bullet', () => '•'), levels('decimal', (level) => `%${level + 1}.`)].map(
    (list, at) => `<w:abstractNum w:abstractNumId="${at + 1}">${list.join('')}</w:abstractNum>`,
  ),
  ...[1, 2].map((id) => `<w:num w:numId="${id}"><w:abstractNumId w:val="${id}"/></w:num>`),
].join('')

const relationship = (id, kind, target, mode = 'Internal') =>
  `<Relationship Id="${id}" Type="${schemas}/officeDocument/2006/relationships/${kind}" Target="${target}" TargetMode="${mode}"/>`
const relationships = (list) =>
  `<Relationships xmlns="${schemas}/package/2006/relationships">${list.join('')}</Relationships>`

/** A .docx that Word and LibreOffice can open. Footnotes are numbered from 1. `more` adds styles, lists and files. */
export function wordFile(body, { header = [], footer = [], notes = [], ...more } = {}) {
  const margins =
    '<w:headerReference w:type="default" r:id="header"/><w:footerReference w:type="default" r:id="footer"/>'
  const parts = {
    document: ['document', `<w:body>${blocks(body)}<w:sectPr>${margins}</w:sectPr></w:body>`],
    header: ['hdr', blocks(header, '')],
    footer: ['ftr', blocks(footer, '')],
    footnotes: [
      'footnotes',
      notes.map((note, at) => `<w:footnote w:id="${at + 1}">${blocks(note)}</w:footnote>`).join(''),
    ],
    styles: ['styles', styles + (more.styles ?? '')],
    numbering: ['numbering', numbering + (more.numbering ?? '')],
  }
  const names = Object.keys(parts)
  const files = { '_rels/.rels': relationships([relationship('main', 'officeDocument', 'word/document.xml')]) }
  for (const [name, [root, xml]] of Object.entries(parts)) {
    const related = name === 'document' ? names.slice(1).map((kind) => relationship(kind, kind, `${kind}.xml`)) : []
    related.push(relationship('picture', 'image', 'media/picture.png'))
    const linked = xml.replace(/"link:([^"]*)"/g, (_, address) => {
      const id = `link${related.length}`
      related.push(relationship(id, 'hyperlink', address, 'External'))
      return `"${id}"`
    })
    files[`word/${name}.xml`] = `<?xml version="1.0" encoding="UTF-8"?><w:${root} ${namespaces}>${linked}</w:${root}>`
    files[`word/_rels/${name}.xml.rels`] = relationships(related)
  }
  files['[Content_Types].xml'] = contentTypes(names)
  const packed = Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]))
  const all = { ...packed, 'word/media/picture.png': Buffer.from(onePixel, 'base64'), ...more.files }
  return Buffer.from(zipSync(all, { level: 1, mtime: '2026-12-01' }))
}

function contentTypes(names) {
  const type = (name) =>
    `application/vnd.openxmlformats-officedocument.wordprocessingml.${name.replace('document', 'document.main')}+xml`
  return (
    `<Types xmlns="${schemas}/package/2006/content-types"><Default Extension="png" ContentType="image/png"/>` +
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
    `${names.map((name) => `<Override PartName="/word/${name}.xml" ContentType="${type(name)}"/>`).join('')}</Types>`
  )
}
