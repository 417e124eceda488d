import plugin from 'tailwindcss/plugin'
import { lightPalette, palette } from '../shared/theme.ts'

function variables(colours: Record<string, string>): Record<string, string> {
  const roles = Object.entries(colours).map(([role, colour]) => [`--color-${role}`, colour])
  return { ...Object.fromEntries(roles), '--color-tint': 'var(--color-accent)' }
}

const themes = {
  ':root': variables(palette),
  '.paper': variables(lightPalette),
  '@media print': { ':root': variables({ ...lightPalette, ink: lightPalette.surface }) },
}
const roles = [...Object.keys(palette), 'tint']

/** Makes each role in the shared palette a Tailwind colour. `tint` is the accent, until a service sets its own. */
export default plugin(({ addBase }) => addBase(themes), {
  theme: { extend: { colors: Object.fromEntries(roles.map((role) => [role, `var(--color-${role})`])) } },
})
