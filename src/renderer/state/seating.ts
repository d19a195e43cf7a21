import { t } from '@shared/messages'
import { HATS, type Player, type Token } from '@shared/model/player'
import { graphemes } from '@shared/text/names'

/** Who is in a seat: a profile, or the stand-in for a deleted one. */
export interface Participant extends Omit<Player, 'token' | 'mergedIds'> {
  token: Token | 'former'
  /** Set where the animal's own colour is taken. The fur then takes it too. */
  colour?: string
  isTinted?: boolean
  /** Stands for a name that would be cut short before it differs from another. */
  label?: string
}

const SPARE_COLOURS: Token[] = ['duck', 'rabbit', 'cat', 'owl', 'fox', 'frog', 'pig']

/** This much of a name is always in view. */
const SURE_TO_SHOW = 4
const SHORT_NAME = 8
/** Arabic letters join, and change shape when a word is cut. */
const JOINED = /\p{Script=Arabic}/u

/** Shortens a long name by dropping the start that it shares with another, except its initial. */
function labelAmong(name: string, names: string[]): string {
  if (name.length <= SHORT_NAME) return name
  const letters = graphemes(name)
  const alike = names.filter(
    (other) => other !== name && other.startsWith(name.slice(0, SURE_TO_SHOW)),
  )
  const shared = Math.max(
    0,
    ...alike.map((other) => {
      const theirs = graphemes(other)
      return letters.findIndex((letter, index) => letter !== theirs[index])
    }),
  )
  if (shared < SURE_TO_SHOW || letters.length <= SHORT_NAME) return name
  const word = letters.lastIndexOf(' ', shared - 1) + 1
  const isJoined = JOINED.test(letters[shared - 1] ?? '')
  if (isJoined && word === 0) return name
  const keepsWord = word > 0 && (isJoined || shared - word < SURE_TO_SHOW)
  return `${letters[0]}${keepsWord ? '. ' : '…'}${letters.slice(keepsWord ? word : shared - 1).join('')}`
}

/** Deleted players have no name or animal of their own, so several get a letter and a hat each. */
function standIn(index: number): Pick<Participant, 'name' | 'label' | 'hat'> {
  const values = { letter: t('charts.formerLetter', { place: index + 1 }) }
  return {
    name: t('charts.formerPlayer', values),
    label: t('charts.formerLabel', values),
    hat: HATS[index],
  }
}

/** The same players, as they appear together: no two look alike, or read alike when cut short. */
export function seated<P extends Participant>(players: P[]): P[] {
  const names = players.map(({ name }) => name)
  const spare = SPARE_COLOURS.filter((colour) => players.every(({ token }) => token !== colour))
  const former = players.filter(({ token }) => token === 'former')
  return players.map((player, seat) => {
    const isTwin = players.findIndex(({ token }) => token === player.token) < seat
    const look = isTwin && { colour: `var(--${spare.shift()})`, isTinted: true }
    const lettered = former.length > 1 && former.includes(player) && standIn(former.indexOf(player))
    return { ...player, ...look, label: labelAmong(player.name, names), ...lettered }
  })
}
