import type { Notice } from '@shared/bridge/events'
import type { settings } from '@shared/bridge/settings'
import { say } from '@shared/messages'
import { listBackups } from '../../storage/backups/contents'
import type { KeptNotice } from '../../storage/notices'
import { definedFields, type Context, type Handlers } from '../context'

const worded = (notice: KeptNotice): Notice =>
  'reason' in notice ? { type: notice.type, message: say(notice.reason) } : notice

export const settingsHandlers = ({ stores, notices, desktop, ...data }: Context) =>
  ({
    systemLocale: desktop.systemLocale,
    getSettings: () => stores.profiles.settings,

    updateSettings(changes) {
      stores.writeSettings({ ...stores.profiles.settings, ...definedFields(changes) })
      return stores.profiles.settings
    },

    listBackups: () => listBackups(stores.folder),
    restoreBackup: ({ backupId }) => data.restoreBackup(backupId),
    undoRestore: data.undoRestore,
    canUndoRestore: data.canUndoRestore,
    listNotices: () => notices.show().map(worded),
    dismissNotices: data.dismissNotices,

    copyText: ({ text }) => desktop.copyText(text),
    about: desktop.about,
    licences: desktop.licences,
    showLicencesOfChromium: desktop.showLicencesOfChromium,
    showDataFolder: desktop.showDataFolder,
  }) satisfies Handlers<typeof settings>
