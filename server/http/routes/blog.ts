import type { Routes } from '../routes.ts'

export const blogRoutes: Routes = () => {}
