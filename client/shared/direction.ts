const rightToLeftLetter = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u

/** Goes by most of the words, since an Arabic sentence may well open with a product's name or a CVE id. */
export function directionOf(text: string): 'rtl' | undefined {
  if (!rightToLeftLetter.test(text)) return undefined
  const words = text.split(/\s+/).filter((word) => /\p{L}/u.test(word))
  return 2 * words.filter((word) => rightToLeftLetter.test(word)).length >= words.length ? 'rtl' : undefined
}
