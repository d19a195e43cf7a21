#!/usr/bin/env node
// The `mudlark` command of an installation made with npm.
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { IS_ROOT_USER, ROOT, run } from './setup/commands.js'
import { ensureElectron } from './setup/electron.js'

const { binary } = ensureElectron(dirname(fileURLToPath(import.meta.resolve('electron'))))
// Chromium refuses to start as root with its sandbox on.
const switches = IS_ROOT_USER ? ['--no-sandbox'] : []
// Files among the arguments are relative to the caller's folder.
run([binary, ROOT, ...switches, ...process.argv.slice(2)], {}, process.cwd())
