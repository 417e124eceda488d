import { build } from './setup/build.js'
import { ensurePackages } from './setup/install.js'

ensurePackages()
build()
