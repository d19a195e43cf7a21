import { writeSync } from 'node:fs'

const pause = (milliseconds: number) =>
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds)

/**
 * Waits for a full pipe to empty. A stream would wait on the event loop, and Chromium would start
 * meanwhile and look for a display.
 */
export function printWhole(descriptor: number, text: string): void {
  const bytes = Buffer.from(text)
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written)
    } catch (error) {
      // The reader has gone, or a Windows program was started without a console.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return
      pause(5)
    }
  }
}
