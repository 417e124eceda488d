import type { Picture } from '../../../client/shared/briefing.ts'
import type { ParagraphLook, RunLook } from '../document.ts'
import type { Field } from './fields.ts'
import type { LeftOut } from './left-out.ts'
import type { NextNumber } from './numbering.ts'
import type { Part } from './parts.ts'
import type { Crop, PictureSource } from './pictures.ts'
import type { Properties, Styles } from './styles.ts'

export interface RunDetails extends RunLook {
  href?: string
  /** Its place in `Findings.pictures`. */
  picture?: number
}

export type PlacedPicture = Pick<Picture, 'alt' | 'width' | 'height'> & { source: PictureSource; crop: Crop | null }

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
  /** By their path in the archive. */
  pictureSources: Map<string, PictureSource | null>
  pictures: PlacedPicture[]
  labels: Set<string>
  leftOut: LeftOut
  warnings: Set<string>
  /** The text of imported web pages, by their path in the archive. */
  importedPages: Map<string, string>
}

/** Where in a file an element stands. */
export interface Scope extends Findings {
  styles: Styles
  nextNumber: NextNumber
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
