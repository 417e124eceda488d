import type { Routes } from './routes.ts'

export const addSecurityHeaders: Routes = () => {}
