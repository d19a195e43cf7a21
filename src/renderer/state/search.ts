import { currentLocale } from '@shared/messages'
import type { Language } from '@shared/messages/languages'
import type { Player } from '@shared/model/player'
import { looseKey } from '@shared/text/names'

/** The most players listed at once. A search finds the rest. */
export const MOST_SHOWN = 40

export function matching<P extends Pick<Player, 'name'>>(players: P[], text: string): P[] {
  const key = looseKey(text.trim())
  return key ? players.filter(({ name }) => looseKey(name).includes(key)) : players
}

const collators: Partial<Record<Language, Intl.Collator>> = {}

/** As the page's language sorts, with "Class 10" after "Class 9". */
export function byName(one: { name: string }, other: { name: string }): number {
  const { language } = currentLocale()
  const collator = (collators[language] ??= new Intl.Collator(language, { numeric: true }))
  return collator.compare(one.name, other.name)
}
