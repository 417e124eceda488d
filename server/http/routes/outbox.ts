import type { Routes } from '../routes.ts'

export const outboxRoutes: Routes = () => {}
