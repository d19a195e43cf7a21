import type { DiceSource } from '@shared/model/game'
import type { Beat } from './view'

/** Real dice have tumbled already, on the real table, so theirs is brief. */
export function tumble(dice: DiceSource, isTense: boolean): Beat {
  const time = dice === 'real' ? 420 : isTense ? 1400 : 850
  return { stage: 'tumble', time, sound: { name: 'rattle', seconds: time / 1000 } }
}
