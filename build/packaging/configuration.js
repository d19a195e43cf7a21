import { readFileSync, realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../setup/commands.js'
import { APP_ID, ENTRY_WORDS, LANGUAGES } from './desktopFiles.js'
import { ICON_FOLDER, MAC_ICON } from './icons.js'

/** @import { Configuration } from 'electron-builder' */

const GAME_FILE = { ext: 'mudlark', name: 'Mudlark games', description: 'Mudlark games' }

/** @returns {Configuration} */
function fallbackRuntime() {
  const folder = realpathSync(join(ROOT, 'node_modules', 'electron', 'dist'))
  return {
    electronDist: folder,
    electronVersion: readFileSync(join(folder, 'version'), 'utf8'),
    // electron-builder removes Electron's demo app only from a runtime that it downloaded.
    afterExtract: ({ appOutDir }) => rmSync(join(appOutDir, 'resources', 'default_app.asar')),
  }
}

/**
 * Holds every system's settings, so that a build on one checks them all against the schema.
 * @param {{ isFallback: boolean, quick: boolean }} options
 * @returns {Configuration}
 */
export const configuration = ({ isFallback, quick }) => ({
  appId: APP_ID,
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  compression: quick ? 'store' : 'normal',
  // The app has no updater, so it needs no update feed.
  publish: null,

  files: ['out'],
  extraResources: [{ from: 'LICENSE', to: 'LICENSE.txt' }],
  // Vite has bundled every library. False tells electron-builder to leave node_modules out.
  beforeBuild: () => false,
  electronLanguages: LANGUAGES,
  ...(isFallback && fallbackRuntime()),

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // There are no cookies, and encrypting none can still make the keychain ask for a password.
    enableCookieEncryption: false,
  },

  linux: {
    executableName: 'mudlark',
    icon: ICON_FOLDER,
    category: 'Game;BoardGame',
    syncDesktopName: true,
    desktop: { entry: ENTRY_WORDS },
    fileAssociations: [{ ...GAME_FILE, mimeType: 'application/x-mudlark' }],
  },
  // The default toolset's AppImage needs FUSE 2, which Ubuntu no longer has, and always passes
  // --no-sandbox. This one's launcher drops the sandbox only where it must.
  toolsets: { appimage: '1.0.3' },

  win: {
    target: { target: 'nsis', arch: 'x64' },
    icon: ICON_FOLDER,
    // In a folder of its own, since a prompt prefers Mudlark.exe to a mudlark.cmd beside it.
    extraFiles: [{ from: 'build/packaging/windows/mudlark.cmd', to: 'bin/mudlark.cmd' }],
    // Here the name is a registry key, which may not hold a space.
    fileAssociations: [{ ...GAME_FILE, name: 'Mudlark.Games' }],
  },
  nsis: {
    include: 'build/packaging/windows/path.nsh',
    oneClick: true,
    perMachine: false,
    deleteAppDataOnUninstall: false,
    packElevateHelper: false,
    differentialPackage: false,
  },

  mac: {
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    icon: MAC_ICON,
    extraResources: [{ from: 'build/packaging/mac/mudlark', to: 'bin/mudlark' }],
    category: 'public.app-category.dice-games',
    darkModeSupport: true,
    fileAssociations: [{ ...GAME_FILE, role: 'Viewer', rank: 'Owner' }],
    // Setting fuses breaks Electron's own signature, and Apple silicon runs nothing unsigned.
    ...(!process.env.CSC_LINK && { identity: '-', hardenedRuntime: false, notarize: false }),
  },
  dmg: { writeUpdateInfo: false },
})
