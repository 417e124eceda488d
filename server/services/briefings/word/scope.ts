import type { Picture } from '../../../../client/shared/briefing.ts'
import { contentsLeftOut } from '../layout/contents.ts'
import type { ParagraphLook, RunLook } from '../layout/document.ts'
import type { Archive } from './archive.ts'
import type { Field } from './fields.ts'
import type { Part } from './parts.ts'
import type { Properties, Styles } from './styles.ts'

export interface RunDetails extends RunLook {
  href?: string
  picture?: Picture
}

/** Ends the number that opens a text, as in `<w:t>7:words</w:t>`. mammoth reads that far faster than a styled run. */
export const lookEnd = ':'

/** mammoth does not work out what a style means, so each look travels through it as a number. */
export class Looks<Look> {
  private readonly ids = new Map<string, number>()
  private readonly looks: Look[] = []

  idOf(look: Look): number {
    const key = JSON.stringify(look)
    const id = this.ids.get(key) ?? this.looks.push(look) - 1
    this.ids.set(key, id)
    return id
  }

  find(id: string | null): Look | undefined {
    return id === null ? undefined : this.looks[Number(id)]
  }
}

/** What is gathered from a whole file. */
export interface Findings {
  paragraphLooks: Looks<ParagraphLook>
  runLooks: Looks<RunDetails>
  pictures: Map<string, Uint8Array>
  warnings: Set<string>
  /** The text of imported web pages, by their path in the archive. */
  importedPages: Map<string, string>
}

/** Where in a file an element stands. */
export interface Scope extends Findings {
  archive: Archive
  styles: Styles
  part: Part
  isMargin: boolean
  /** The fields that are open, outermost first. They can span paragraphs. */
  fields: Field[]
  /** The formatting that runs start from. */
  run: Properties
  /** The colour behind the text, or null where it cannot be known. */
  background: string | null
  shaded: boolean
  boxed: boolean
  href?: string
}

export const leftOut = {
  contents: contentsLeftOut,
  struck: 'Text that is struck through was left out.',
  placeholder: 'A field that was never filled in was left out.',
  camouflage: 'Text that cannot be seen, because of its colour or its size, was left out.',
  imported: 'Content imported from another file was left out. Open the document in Word and save it again.',
}
