import { Image } from 'lucide-react'
import type { ReactNode } from 'react'
import { type Block, plainText } from '../../../shared/briefing.ts'
import { blankBlocks } from './blanks.ts'
import { ListEditor } from './list-editor.tsx'
import { adding, type OnChange, type Part, Parts } from './parts.tsx'
import { RichField } from './rich-field.tsx'
import { TableEditor } from './table-editor.tsx'

export function BlocksEditor({ blocks, onChange }: { blocks: Block[]; onChange: OnChange<Block[]> }): ReactNode {
  return (
    <Parts items={blocks} onChange={onChange}>
      {(part) => <BlockEditor part={part} onEmptied={() => onChange(blocks.toSpliced(part.index, 1), 'dropping')} />}
    </Parts>
  )
}

function BlockEditor({ part, onEmptied }: { part: Part<Block>; onEmptied(): void }): ReactNode {
  const { item: block, change, add } = part
  const additions = Object.entries(blankBlocks).map(([name, blank]) => adding(`${name} below`, () => add(blank)))

  if (block.type === 'table') return <TableEditor table={block} part={part} actions={additions} />
  if (block.type === 'list') {
    return (
      <ListEditor
        list={block}
        closingActions={additions}
        onChange={(list, cause) => (list ? change(list, cause) : onEmptied())}
      />
    )
  }
  if (block.type === 'picture') {
    const words = block.alt ? [{ text: block.alt }] : []
    return (
      <div className="flex items-start pr-9 pl-2">
        <Image size={16} className="mt-2.5 flex-none text-muted sm:mt-2" />
        <RichField
          label="Picture’s description"
          spans={words}
          className="flex-1 italic"
          onChange={(spans) => change({ ...block, alt: plainText(spans) })}
        />
        {part.menu('picture', words, additions)}
      </div>
    )
  }
  const isHeading = block.type === 'subheading'
  return (
    <>
      <RichField
        label={isHeading ? 'Subheading' : 'Paragraph'}
        spans={block.spans}
        className={isHeading ? 'mr-9 font-medium' : 'mr-9'}
        onChange={(spans) => change({ ...block, spans })}
        onSplit={(before, after) => add({ type: 'paragraph', spans: after }, { ...block, spans: before })}
        onErase={part.index > 0 ? part.drop : undefined}
      />
      {part.menu(block.type, block.spans, additions)}
    </>
  )
}
