import { KINDS } from '@shared/games'
import { item } from '@shared/lists'
import { t } from '@shared/messages'
import { VariantChoice } from '../../games/variants.svelte'
import { viewOf } from '../../games/views'

/** What has been chosen in the Lab. It is kept when the user leaves the screen. */
class LabState {
  readonly choice = new VariantChoice()
  topic = $state.raw<Topic>('experiment')
  seats = $state(2)
}

export const labState = new LabState()

const GAME_QUESTIONS = KINDS.flatMap((kind) =>
  viewOf(kind).lab.questions.map((question) => ({ kind, question })),
)

/** A topic that suits every game, or an index into `GAME_QUESTIONS`. */
export type Topic = 'experiment' | 'goingFirst' | 'howRare' | 'dice' | number

export const questionOf = (topic: number) => item(GAME_QUESTIONS, topic)

export const topics = (): [topic: Topic, title: string][] => [
  ['experiment', t('lab.experiment')],
  ...GAME_QUESTIONS.map(({ question }, topic): [Topic, string] => [topic, question.title()]),
  ['goingFirst', t('lab.goingFirst')],
  ['howRare', t('lab.howRare')],
  ['dice', t('players.areDiceFair')],
]
