import { t } from '@shared/messages'
import { Names } from '@shared/names'
import { freeName, type Newcomer, type Player, type Token } from '@shared/player'
import { saved } from './saved.svelte'

/** A profile, or an unnamed animal, which gets one when its first game starts. */
export type Entrant = Player & { isNew?: true }

/** An animal under its own name, numbered if someone else has that. It may have played before. */
export function unnamed(token: Token, besides: Entrant[] = []): Entrant {
  const computer = token === 'robot'
  const isSameKind = (player: Player) => player.token === token && player.computer === computer
  const taken = new Names([...besides, ...saved.members.filter((player) => !isSameKind(player))])
  const name = freeName(t(`animal.${token}`), taken)
  const fresh = { id: `new:${name}`, name, token, computer, addsUp: false, mergedIds: [] }
  return profileNamed(name) ?? { ...fresh, isNew: true }
}

export const profileNamed = (name: string): Player | undefined =>
  saved.playersByName.find(name.trim())

export const newcomerOf = ({ name, token, computer, addsUp, sumLevel }: Entrant): Newcomer => ({
  ...{ name, token, computer, addsUp, groupId: saved.groupId },
  ...(sumLevel && { sumLevel }),
})

/** Each of them once, where they first appear. */
export const distinct = (entrants: Entrant[]): Entrant[] =>
  entrants.filter(({ id }, place) => entrants.findIndex((other) => other.id === id) === place)

/** Who these are today, after any renames, merges, deletes and first games. */
export function upToDate(entrants: Entrant[]): Entrant[] {
  return distinct(
    entrants.flatMap((entrant) => {
      if (!entrant.isNew) return saved.player(saved.currentId(entrant.id) ?? '') ?? []
      const namesake = profileNamed(entrant.name) ?? entrant
      return namesake.computer === entrant.computer ? [namesake] : []
    }),
  )
}

/** Every profile in the group: these first, and then the newest. */
export function profilesLedBy(firstIds: string[]): Player[] {
  const ranks = new Map(firstIds.map((id, rank) => [id, rank]))
  const rankOf = ({ id }: Player) => ranks.get(id) ?? ranks.size
  return saved.members.toReversed().sort((one, other) => rankOf(one) - rankOf(other))
}
