import sharp from 'sharp'

/** Records the page while `act` runs. */
export async function film(page, act) {
  const session = await page.context().newCDPSession(page)
  const frames = []
  session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    frames.push({ picture: Buffer.from(data, 'base64'), time: metadata.timestamp * 1000 })
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => undefined)
  })
  await session.send('Page.startScreencast', { format: 'jpeg', quality: 95 })
  await act()
  const end = Date.now()
  await session.detach()

  /** What was on the screen at each of `count` even moments. */
  const sample = (count, width) =>
    Promise.all(
      Array.from({ length: count }, (_, index) => {
        const moment = frames[0].time + ((end - frames[0].time) * index) / (count - 1)
        return sharp(frames.findLast(({ time }) => time <= moment).picture)
          .resize(width)
          .png()
          .toBuffer()
      }),
    )

  return {
    saveStrip: async (path) =>
      sharp(await sample(12, 480), { join: { across: 4, shim: 4 } }).toFile(path),

    async saveAnimation(path, delay = 70) {
      const pictures = await sample(Math.round((end - frames[0].time) / delay), 880)
      const options = { delay: pictures.map(() => delay), dither: 0, interFrameMaxError: 10 }
      await sharp(pictures, { join: { animated: true }, limitInputPixels: false })
        .gif(options)
        .toFile(path)
    },
  }
}
