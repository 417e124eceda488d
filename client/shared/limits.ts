export const megabyte = 1024 * 1024

export const limits = {
  wordFileBytes: 20 * megabyte,
  wordUnpackedBytes: 100 * megabyte,
  wordReadSeconds: 20,
  subscriberFileBytes: 100 * megabyte,
  publicBodyBytes: 32 * 1024,
  testRecipients: 20,
  subjectLength: 250,
  pictureBytes: 5 * megabyte,
  markdownFileBytes: 20 * megabyte,
} as const
