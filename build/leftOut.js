// electron-store imports ajv and semver for its `schema` and `migrations` options. Mudlark checks
// and migrates its data itself, so the build puts this in their place and launch skips 350 kB.
function leftOut() {
  throw new Error('ajv and semver are left out of the build: see electron.vite.config.ts.')
}

export const Ajv2020 = leftOut
export default new Proxy({}, { get: () => leftOut })
