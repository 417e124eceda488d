import type { Routes } from '../routes.ts'

export const contactRoutes: Routes = () => {}
