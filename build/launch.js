#!/usr/bin/env node
// The `mudlark` command of an installation made with npm.
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { ROOT, run } from './setup/commands.js'
import { ensureElectron } from './setup/electron.js'
import { ensureSandbox } from './setup/sandbox.js'

const { binary } = ensureElectron(dirname(fileURLToPath(import.meta.resolve('electron'))))
const args = process.argv.slice(2)
// Files among the arguments are relative to the caller's folder.
run([binary, ROOT, ...ensureSandbox(binary, args), ...args], {}, process.cwd())
