import { test } from '@playwright/test'
import { historyFile } from './history'
import * as measure from './measuring'
import { aboutToImport, report } from './support'

for (const count of [10_000, 100_000]) {
  test(`files of ${count} games`, async () => {
    const text = historyFile(count)
    let app
    const [importing, peak, exporting] = await measure.medians(
      3,
      async () => {
        await app?.dispose()
        app = await aboutToImport(text)
        return measure.callTime(app, 'importFile')
      },
      () => app.electron.evaluate(() => process.resourceUsage().maxRSS / 1024),
      () => measure.callTime(app, 'exportFile'),
    )
    await app.dispose()
    const seconds = (time) => `${(time / 1000).toFixed(1)} s`
    report(
      `A file of ${count.toLocaleString('en')} games, ${(text.length / 1e6).toFixed(0)} MB`,
      `import ${seconds(importing)}, peak ${peak.toFixed(0)} MB; export ${seconds(exporting)}`,
      'linear',
    )
  })
}
