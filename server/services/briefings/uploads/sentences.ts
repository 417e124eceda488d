import { type BriefingView, plainText, type Section } from '../../../../client/shared/briefing.ts'
import { passagesIn } from '../../../../client/shared/passages.ts'
import { sha256 } from '../../../tokens.ts'

/** Each sentence's length, by its hash. */
export type Sentences = Map<string, number>

/** A briefing's sentences, which survive dropping an item or correcting a word where one hash of it all would not. */
export function sentencesOf(view: Partial<BriefingView>, sections: Section[] = []): Sentences {
  const texts = [
    ...(view.headlines ?? []).flatMap(({ title, content }) => [title, content]),
    ...Object.values(view.other_news ?? {}).flat(),
    ...Object.values(view.technical_intelligence ?? {}).flat(),
    ...passagesIn(sections.filter(({ kind }) => kind === 'text')).map(plainText),
  ]
  const sentences = texts
    .flatMap((text) => text.normalize('NFKC').split(/\n|(?<=[.!?])\s/))
    .map((sentence) => sentence.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
  return new Map(sentences.map((sentence) => [sha256(sentence).slice(0, 24), sentence.length]))
}

export function countLetters(sentences: Sentences): number {
  return [...sentences.values()].reduce((sum, letters) => sum + letters, 0)
}
