import { chownSync, copyFileSync, mkdtempSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join } from 'node:path'

/** Who runs the installed app, and where. */
export interface Account {
  /** An empty folder outside the checkout. */
  scratch: string
  /** The app's default folder: one named by a switch would be safe from any uninstaller. */
  dataFolder: string
  spawnOptions: { cwd: string; env: NodeJS.ProcessEnv; uid?: number; gid?: number }
}

const NOBODY = 65534

function linuxAccount(home: string): Account {
  const { PATH, DISPLAY, XAUTHORITY } = process.env
  const cookie = join(home, '.Xauthority')
  if (XAUTHORITY) copyFileSync(XAUTHORITY, cookie)

  // Root cannot have the sandbox, so it hands over to an ordinary user.
  const isRoot = process.getuid?.() === 0
  if (isRoot) chownSync(home, NOBODY, NOBODY)
  if (isRoot && XAUTHORITY) chownSync(cookie, NOBODY, NOBODY)
  return {
    scratch: home,
    dataFolder: join(home, '.config', 'Mudlark'),
    spawnOptions: {
      cwd: home,
      env: { PATH, DISPLAY, HOME: home },
      ...(isRoot && { uid: NOBODY, gid: NOBODY }),
    },
  }
}

export function createAccount(): Account {
  const scratch = mkdtempSync(join(tmpdir(), 'mudlark-smoke-'))
  if (process.platform === 'linux') return linuxAccount(scratch)
  const appData = process.platform === 'win32' ? 'AppData/Roaming' : 'Library/Application Support'
  return {
    scratch,
    dataFolder: join(homedir(), appData, 'Mudlark'),
    spawnOptions: { cwd: scratch, env: process.env },
  }
}
