import type { Routes } from '../routes.ts'

export const ctiRoutes: Routes = () => {}
