/** The design tokens that the site, the back office and the mails share. */
export const palette = {
  ink: '#070b14',
  surface: '#0d1422',
  raised: '#141d2f',
  line: '#243049',
  text: '#e8edf6',
  muted: '#9eabc2',
  accent: '#4fe0c4',
  success: '#5ddc9a',
  warning: '#f5c15c',
  danger: '#ff8585',
} as const

/** The same roles on white, for mail that is read in a light theme. */
export const lightPalette = {
  ink: '#eef1f6',
  surface: '#ffffff',
  raised: '#f5f7fb',
  line: '#dce2ec',
  text: '#141d2f',
  muted: '#526079',
  accent: '#087565',
  success: '#136c3f',
  warning: '#855a00',
  danger: '#b42323',
} as const satisfies Record<keyof typeof palette, string>

export const serviceColours = {
  'application-security': '#6fb1ff',
  devsecops: '#5ddc9a',
  'offensive-security': '#ff8a7a',
  'cloud-security': '#b79cff',
  'security-advisory': '#f5c15c',
} as const
