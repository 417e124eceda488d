import type { Routes } from '../routes.ts'

export const campaignRoutes: Routes = () => {}
