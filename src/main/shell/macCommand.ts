import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { app, dialog } from 'electron'
import { t } from '@shared/messages'

/** The path and the prompt come in as arguments, so neither is read as code. */
const LINK_SCRIPT = `on run {target, reason}
  do shell script "mkdir -p /usr/local/bin && ln -sfn " & quoted form of target & " /usr/local/bin/mudlark" with prompt reason with administrator privileges
end run`

/** How AppleScript ends its error when the user cancels. */
const CANCELLED = '(-128)'

/** Puts the `mudlark` command on the PATH of macOS, which asks for an administrator's password. */
export async function installCommand(): Promise<void> {
  // Anywhere else, the app may be on a disk image or at a path that macOS changes at each launch.
  if (!app.isInApplicationsFolder()) {
    await dialog.showMessageBox({ type: 'warning', message: t('shell.command.moveFirst') })
    return
  }
  const target = join(process.resourcesPath, 'bin', 'mudlark')
  try {
    await promisify(execFile)('osascript', ['-e', LINK_SCRIPT, target, t('shell.command.prompt')])
    await dialog.showMessageBox({ message: t('shell.command.installed') })
  } catch (error) {
    const { stderr } = error as { stderr: string }
    if (stderr.includes(CANCELLED)) return
    const message = t('shell.command.failed')
    await dialog.showMessageBox({ type: 'error', message, detail: stderr })
  }
}
