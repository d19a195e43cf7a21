/** Runs in main. A timer that is due every millisecond is late by as long as the thread was held. */
function startWatch() {
  const now = () => {
    const { user, system } = process.threadCpuUsage()
    return { time: performance.now(), busy: (user + system) / 1000 }
  }
  let last = now()
  globalThis.longest = { time: 0, busy: 0 }
  setInterval(() => {
    const tick = now()
    for (const key in tick) longest[key] = Math.max(longest[key], tick[key] - last[key])
    last = tick
  }, 1)
}

/** Runs in main. Gives the longest that it was held since this was last asked. */
async function takeLongest() {
  await new Promise((resolve) => setTimeout(resolve, 5))
  const taken = longest
  longest = { time: 0, busy: 0 }
  return taken
}

/** Runs in the page. History is read meanwhile, since a read may have to wait for a lock. */
async function callWhileReading(method) {
  const reading = setInterval(() => window.mudlark.listGames({ limit: 1 }), 50)
  const result = await window.mudlark[method](window.request)
  clearInterval(reading)
  if (!result.ok) throw new Error(`${method}: ${result.message}`)
  window.reply = result.value
}

/** Calls the bridge, and notes in `holds` the longest that each call held main's thread. */
export async function watching(app, holds) {
  await app.electron.evaluate(startWatch)
  return async (method, request = {}, note = '') => {
    // The test's own messages pass through main, so requests and replies travel outside the watch.
    await app.page.evaluate((request) => void (window.request = request), request)
    await app.electron.evaluate(takeLongest)
    await app.page.evaluate(callWhileReading, method)
    const what = [method, note].filter(Boolean).join(', ')
    holds.push({ what, ...(await app.electron.evaluate(takeLongest)) })
    return () => app.page.evaluate(() => window.reply)
  }
}
