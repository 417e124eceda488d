export const megabyte = 1024 * 1024

export const limits = {
  wordFileBytes: 20 * megabyte,
  wordUnpackedBytes: 100 * megabyte,
  /** In any one part of the file. */
  wordXmlBytes: 24 * megabyte,
  wordPictureBytes: 25 * megabyte,
  /** Each cell of a table counts as at least one paragraph. */
  wordParagraphs: 50_000,
  croppedPicturePixels: 15_000_000,
  wordReadSeconds: 20,
  subscriberFileBytes: 100 * megabyte,
  publicBodyBytes: 32 * 1024,
  testRecipients: 20,
  subjectLength: 250,
  correctionNoteLength: 1000,
  pictureBytes: 5 * megabyte,
  markdownReadSeconds: 5,
  markdownFileBytes: 20 * megabyte,
  kevBytes: 20 * megabyte,
  kevDownloadSeconds: 60,
} as const
