import { palette, serviceColours } from '../../shared/theme.ts'

export const colours = {
  teal: palette.accent,
  blue: serviceColours['application-security'],
  violet: serviceColours['cloud-security'],
  coral: serviceColours['offensive-security'],
}
