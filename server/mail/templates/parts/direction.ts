const rightToLeftLetter = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u

/** Goes by the first letter, as dir="auto" would if Outlook knew it. */
export function directionOf(text: string): 'rtl' | undefined {
  return rightToLeftLetter.test(text.match(/\p{L}/u)?.[0] ?? '') ? 'rtl' : undefined
}
