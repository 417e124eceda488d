import type { Routes } from '../routes.ts'

export const insightRoutes: Routes = () => {}
