import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { test } from '@playwright/test'
import electronPath from 'electron'
import { historyFile } from './history'
import * as measure from './measuring'
import { aboutToImport, against, report } from './support'

/** On the app's own Node and SQLite. */
async function plainImportTime({ scratch }) {
  const paths = ['history.mudlark', 'plain.sqlite'].map((name) => join(scratch, name))
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
  const args = ['e2e/bench/plainImport.cjs', ...paths]
  return Number((await promisify(execFile)(electronPath, args, { env })).stdout)
}

for (const count of [10_000, 100_000]) {
  test(`files of ${count} games`, async () => {
    const text = historyFile(count)
    let app
    const [plain, importing, peak, exporting] = await measure.medians(
      3,
      async () => {
        await app?.dispose()
        app = await aboutToImport(text)
        return plainImportTime(app)
      },
      () => measure.callTime(app, 'importFile'),
      () => app.electron.evaluate(() => process.resourceUsage().maxRSS / 1024),
      () => measure.callTime(app, 'exportFile'),
    )
    await app.dispose()
    const file = `${count.toLocaleString('en')} games, ${(text.length / 1e6).toFixed(0)} MB`
    const times = against(importing / 1000, plain / 1000, 's')
    report(`Importing ${file}, against plain inserts`, times, '3×')
    report('The peak memory of main meanwhile', `${peak.toFixed(0)} MiB`, '700 MiB')
    report('Exporting them', `${(exporting / 1000).toFixed(1)} s`, 'linear')
  })
}
