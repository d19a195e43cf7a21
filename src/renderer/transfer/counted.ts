import { t } from '@shared/messages'

const THINGS = ['games', 'players', 'experiments', 'knockouts', 'activities'] as const

/** Such as "2 games" and "1 player", leaving out whatever there is none of. */
export function counted(counts: Partial<Record<(typeof THINGS)[number], number>>): string[] {
  const present = THINGS.filter((things) => counts[things])
  return (present.length > 0 ? present : (['games'] as const)).map((things) =>
    t(`common.${things}`, { count: counts[things] ?? 0 }),
  )
}
