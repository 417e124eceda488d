import type { Routes } from '../routes.ts'

export const builtSite: Routes = () => {}
