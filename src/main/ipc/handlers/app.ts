import type { Notice } from '@shared/events'
import { say } from '@shared/messages'
import type { KeptNotice } from '../../storage/notices'
import type { Context, Handlers } from '../context'
import { given } from '../given'

const done = () => null

const worded = (notice: KeptNotice): Notice =>
  'reason' in notice ? { type: notice.type, message: say(notice.reason) } : notice

export const appHandlers = ({ stores, notices, dismissNotices, desktop }: Context) =>
  ({
    systemLocale: desktop.systemLocale,
    getSettings: () => stores.profiles.settings,

    updateSettings(changes) {
      stores.writeSettings({ ...stores.profiles.settings, ...given(changes) })
      return stores.profiles.settings
    },

    listNotices: () => notices.show().map(worded),

    dismissNotices() {
      dismissNotices()
      return null
    },

    copyText: ({ text }) => desktop.copyText(text).then(done),
    about: desktop.about,
    licences: desktop.licences,
    showLicencesOfChromium: () => desktop.showLicencesOfChromium().then(done),
    showDataFolder: () => desktop.showDataFolder().then(done),
  }) satisfies Partial<Handlers>
