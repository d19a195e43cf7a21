import { t } from '@shared/messages'
import { luckIn, type WinsAndLosses } from '@shared/model/records'

/** In standard deviations. About three players in ten are beyond it on each side. */
const NOTICEABLE = 0.5

export function luckInWords(results: WinsAndLosses): string {
  if (results.played === 0) return '–'
  const luck = luckIn(results)
  if (Math.abs(luck) < NOTICEABLE) return t('players.averageLuck')
  return t(luck > 0 ? 'players.luckier' : 'players.lessLucky')
}
