// npm runs this before it packs the project or installs it from git.
import { ensureBuild } from './setup/build.js'
import { ensurePackages } from './setup/install.js'

ensurePackages()
ensureBuild()
