import { t } from '@shared/messages'
import { IN_EVERY_LANGUAGE } from '@shared/messages/compiled/animals'
import type { Language } from '@shared/messages/languages'
import type { Newcomer, Player, Token } from '@shared/model/player'
import { freeName, Names } from '@shared/text/names'
import { language } from './language.svelte'
import { saved } from './saved.svelte'

/** A profile, or an unnamed animal, which gets one when its first game starts. */
export type Entrant = Player & { isNew?: true; namedIn?: Language }

/**
 * An entrant named after its animal, with a number if that name is taken. If the animal has played
 * before, in any language, this returns its existing profile.
 */
export function unnamed(token: Token, besides: Entrant[] = []): Entrant {
  const computer = token === 'robot'
  const isOtherKind = (player: Player) => player.token !== token || player.computer !== computer
  const seated = new Names(besides)
  const has = (name: string) => seated.has(name) || !!saved.playersByName.find(name, isOtherKind)
  const nameFrom = (word: string) => freeName(word, { has })

  const known = IN_EVERY_LANGUAGE[`animal.${token}`].flatMap(
    (word) => profileNamed(nameFrom(word)) ?? [],
  )
  const oldest = saved.members.find((player) => known.includes(player))
  if (oldest) return oldest
  const name = nameFrom(t(`animal.${token}`))
  const fresh = { id: `new:${name}`, name, token, computer, addsUp: false, mergedIds: [] }
  return { ...fresh, isNew: true, namedIn: language.tag }
}

/** Renames animals that have no profile yet into the page's language. */
function reworded(entrants: Entrant[]): Entrant[] {
  return entrants.reduce((all, { token, addsUp, sumLevel, namedIn }, place) => {
    if (!namedIn || namedIn === language.tag) return all
    const animal = unnamed(token, all.toSpliced(place, 1))
    return all.with(place, { ...animal, addsUp, ...(sumLevel && { sumLevel }) })
  }, entrants)
}

export const profileNamed = (name: string): Player | undefined =>
  saved.playersByName.find(name.trim())

export const newcomerOf = ({ name, token, computer, addsUp, sumLevel }: Entrant): Newcomer => ({
  ...{ name, token, computer, addsUp, groupId: saved.groupId },
  ...(sumLevel && { sumLevel }),
})

export const distinct = (entrants: Entrant[]): Entrant[] =>
  entrants.filter(({ id }, place) => entrants.findIndex((other) => other.id === id) === place)

/** The same entrants after any renames, merges, deletions and first games. */
export function upToDate(entrants: Entrant[]): Entrant[] {
  return distinct(
    reworded(entrants).flatMap((entrant) => {
      if (!entrant.isNew) return saved.player(saved.currentId(entrant.id) ?? '') ?? []
      const namesake = profileNamed(entrant.name) ?? entrant
      return namesake.computer === entrant.computer ? [namesake] : []
    }),
  )
}

/** Every profile in the group: these first, and then the newest. */
export function profilesStartingWith(firstIds: string[]): Player[] {
  const ranks = new Map(firstIds.map((id, rank) => [id, rank]))
  const rankOf = ({ id }: Player) => ranks.get(id) ?? ranks.size
  return saved.members.toReversed().sort((one, other) => rankOf(one) - rankOf(other))
}
