import type { Routes } from '../routes.ts'

export const subscriberRoutes: Routes = () => {}
