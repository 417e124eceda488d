import { build } from './setup/build.js'
import { ensurePackages, ensureSqlite } from './setup/install.js'

ensurePackages()
ensureSqlite()
build()
