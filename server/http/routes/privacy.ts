import type { Routes } from '../routes.ts'

export const privacyRoutes: Routes = () => {}
