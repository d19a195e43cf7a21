import { KINDS, type Kind } from '@shared/games'
import { t } from '@shared/messages'
import type { LabQuestion } from '../games/lab'
import { viewOf } from '../games/views'

/** A question for every game, or one game's own. */
export type Topic =
  'experiment' | 'goingFirst' | 'howRare' | 'check' | (LabQuestion<Kind> & { kind: Kind })

export const TOPICS: [topic: Topic, title: string][] = [
  ['experiment', t('lab.experiment')],
  ...KINDS.flatMap((kind) =>
    viewOf(kind).lab.questions.map((question): [Topic, string] => [
      { ...question, kind },
      question.title(),
    ]),
  ),
  ['goingFirst', t('lab.goingFirst')],
  ['howRare', t('lab.howRare')],
  ['check', t('lab.checkProgram')],
]
