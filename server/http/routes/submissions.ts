import type { Routes } from '../routes.ts'

export const submissionRoutes: Routes = () => {}
