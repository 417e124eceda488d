import type { Routes } from '../routes.ts'

export const accountRoutes: Routes = () => {}
