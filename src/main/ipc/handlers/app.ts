import type { Context, Handlers } from '../context'

const done = () => null

export const appHandlers = ({ library, desktop }: Context) =>
  ({
    getSettings: () => library.profiles.settings,

    updateSettings(changes) {
      const given = Object.entries(changes).filter(([, value]) => value !== undefined)
      library.writeProfiles({
        settings: { ...library.profiles.settings, ...Object.fromEntries(given) },
      })
      return library.profiles.settings
    },

    listNotices: () => library.notices,

    dismissNotices() {
      library.dismissNotices()
      return null
    },

    copyText: ({ text }) => desktop.copyText(text).then(done),
    about: desktop.about,
    licences: desktop.licences,
    showLicencesOfChromium: () => desktop.showLicencesOfChromium().then(done),
    showDataFolder: () => desktop.showDataFolder().then(done),
  }) satisfies Partial<Handlers>
