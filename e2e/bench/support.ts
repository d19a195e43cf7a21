import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Mudlark } from '../support/app'

export const report = (what, figure, goal) => console.log(`| ${what} | ${figure} | ${goal} |`)

export const against = (value, base, unit, digits = 1) =>
  `${value.toFixed(digits)} ${unit} against ${base.toFixed(digits)} ${unit}: ${(value / base).toFixed(2)}×`

/** An empty app that will choose this file when it is asked to import. */
export async function aboutToImport(text) {
  const app = new Mudlark()
  const path = join(app.scratch, 'history.mudlark')
  writeFileSync(path, text)
  await app.launch()
  await app.choose(path)
  return app
}
