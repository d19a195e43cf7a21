import { currentLocale, say, t } from '@shared/messages'
import { directionOf } from '@shared/messages/languages'

export const number = (value: number, decimals = 0): string =>
  value.toLocaleString(currentLocale().formats, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  })

/** As a spreadsheet's cell has it, with no grouping and no rounding. */
export const inFull = (value: number): string =>
  value.toLocaleString(currentLocale().formats, { useGrouping: false, maximumFractionDigits: 20 })

/** For counting aloud, which has no "and" before its last number. */
export const series = (numbers: string[]): string => numbers.join(`${t('format.comma')} `)

/** Labels in a row. The dot between them is a message, since in Arabic it would read as a zero. */
export const dotList = (...labels: string[]): string => labels.join(` ${t('format.dot')} `)

const roundedPercent = (share: number, decimals = 0): string =>
  share.toLocaleString(currentLocale().formats, {
    style: 'percent',
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  })

/** Says 0% or 100% only of a certainty. */
export function percent(chance: number, decimals = 0): string {
  const step = 1 / 10 ** (decimals + 2)
  if (chance > 0 && chance < step)
    return t('format.lessThan', { percent: roundedPercent(step, decimals) })
  if (chance < 1 && chance > 1 - step)
    return t('format.moreThan', { percent: roundedPercent(1 - step, decimals) })
  return roundedPercent(chance, decimals)
}

/** A chance for a message that selects on `rate`: `count` in 100, 1 in `count`, or next to none. */
export function rateOf(chance: number): { rate: 'inHundred' | 'oneIn' | 'tiny'; count: number } {
  if (chance >= 0.01) return { rate: 'inHundred', count: Math.round(chance * 100) }
  if (chance < 1e-9) return { rate: 'tiny', count: 0 }
  return { rate: 'oneIn', count: Number((1 / chance).toPrecision(2)) }
}

/** A share for a message that selects on `share`, so that it is never rounded to none or all. */
export function shareOf(share: number): { share: 'few' | 'most' | 'inHundred'; count: number } {
  const count = Math.round(share * 100)
  return { share: share > 0 && count === 0 ? 'few' : count === 100 ? 'most' : 'inHundred', count }
}

const dateFormats = new Map<string, Intl.DateTimeFormat>()

/** A format is kept, because making one takes far longer than using it, and History has many rows. */
function formatDate(moment: string, style: Intl.DateTimeFormatOptions): string {
  const { formats } = currentLocale()
  const key = JSON.stringify([formats, style, new Date().getTimezoneOffset()])
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(formats, style)
  dateFormats.set(key, format)
  return format.format(new Date(moment))
}

export const time = (moment: string): string => formatDate(moment, { timeStyle: 'short' })

export const date = (moment: string): string => formatDate(moment, { dateStyle: 'long' })

export const dateAndTime = (moment: string): string =>
  t('format.dayAndTime', { day: date(moment), time: time(moment) })

export function day(moment: string): string {
  const today = new Date()
  const yesterday = new Date(today.getFullYear(), today.getMonth(), today.getDate() - 1)
  const then = new Date(moment)
  if (then.toDateString() === today.toDateString()) return t('format.today')
  if (then.toDateString() === yesterday.toDateString()) return t('format.yesterday')
  return formatDate(moment, { dateStyle: 'full' })
}

export const dayAndTime = (moment: string): string =>
  t('format.dayAndTime', { day: day(moment), time: time(moment) })

const THINGS = ['games', 'players', 'experiments', 'knockouts', 'activities'] as const

/** Such as "2 games" and "1 player", leaving out whatever there is none of. */
export function counted(counts: Partial<Record<(typeof THINGS)[number], number>>): string[] {
  const present = THINGS.filter((things) => counts[things])
  return (present.length > 0 ? present : (['games'] as const)).map((things) =>
    t(`common.${things}`, { count: counts[things] ?? 0 }),
  )
}

export const pageDirection = () => directionOf(currentLocale().language)

export const hasWesternDigits = () => say(0) === '0'

/** Arabic school books write a sum right to left, unless it is in Western digits. */
export const sumDirection = () => (hasWesternDigits() ? 'ltr' : pageDirection())

/** The sign of x in the reading direction. */
export const signOf = (direction: 'ltr' | 'rtl') => (direction === 'ltr' ? 1 : -1)
