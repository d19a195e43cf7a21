import { t } from '@shared/messages'
import { HATS, type Player, type Token } from '@shared/model/player'
import { labelsFor } from './labels'

/** Who is in a seat: a profile, or the stand-in for a deleted one. */
export interface Participant extends Omit<Player, 'token' | 'mergedIds'> {
  token: Token | 'former'
  /** Set where the animal's own colour is taken. The fur then takes it too. */
  colour?: string
  isTinted?: boolean
  /** Stands for the name where that does not fit, and differs from the others' even when cut short. */
  label?: string
}

const SPARE_COLOURS: Token[] = ['duck', 'rabbit', 'cat', 'owl', 'fox', 'frog', 'pig']

/** Deleted players have no name or animal of their own, so several get a letter and a hat each. */
function standIn(index: number): Pick<Participant, 'name' | 'hat'> & { label: string } {
  const values = { letter: t('charts.formerLetter', { place: index + 1 }) }
  return {
    name: t('charts.formerPlayer', values),
    label: t('charts.formerLabel', values),
    hat: HATS[index],
  }
}

/** The same players, as they appear together: no two look alike, or read alike when cut short. */
export function seated<P extends Participant>(players: P[]): P[] {
  const spare = SPARE_COLOURS.filter((colour) => players.every(({ token }) => token !== colour))
  const former = players.filter(({ token }) => token === 'former')
  const dressed = players.map((player, seat) => {
    const isTwin = players.findIndex(({ token }) => token === player.token) < seat
    const look = isTwin && { colour: `var(--${spare.shift()})`, isTinted: true }
    const lettered = former.length > 1 && former.includes(player) && standIn(former.indexOf(player))
    return { ...player, ...look, label: player.name, ...lettered }
  })
  const labels = labelsFor(dressed.map(({ label }) => label))
  return dressed.map((player, seat) => ({ ...player, label: labels[seat] }))
}
