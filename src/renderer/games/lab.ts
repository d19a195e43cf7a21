import type { Component } from 'svelte'
import type { Kind, RulesOf } from '@shared/games'
import type { Limits } from '@shared/games/definition'
import type { GoStep, Question } from '@shared/model/lab'
import type { Token } from '@shared/model/player'
import type { Look } from '../ui/animals/look'
import type { Pose } from '../ui/animals/poses'
import type { Sound } from '../ui/sound'

/** One animal on a lesson's card, with its dice. */
interface Pictured {
  token: Token
  pose: Pose
  dice: { face: number; muddy?: boolean; splashed?: boolean }[]
}

/** A lesson as it begins. Its card has a small chart if it has `bars`, whose heights are from 0 to 1. */
export interface LessonView<K extends Kind> {
  question: Question
  rules: RulesOf[K]
  other?: RulesOf[K]
  picture: { animals: Pictured[]; bars?: number[] }
  /** The one number in which the two sides differ, if the lesson is about that. */
  amount?: {
    label: () => string
    limits: Limits
    of(rules: RulesOf[K]): number
    put(rules: RulesOf[K], amount: number): RulesOf[K]
  }
}

/** One pupil, while the whole class plays at once. It is drawn 10 em high. */
export interface PupilProps<K extends Kind> {
  rules: RulesOf[K]
  pupil: Look & { name: string }
  /** The steps whose dice have landed. */
  beats: GoStep[]
  isRolling: boolean
  isDone: boolean
  isStar: boolean
}

/** How to animate the whole class's goes. */
export interface GoPlaybackOptions {
  /** Whether the first or the last pupil to finish is celebrated. */
  star: 'first' | 'last'
  /** The milliseconds for which a beat stays on show. */
  rest: number
  doneSound: Sound
}

interface ClassGoesView<K extends Kind> extends GoPlaybackOptions {
  loadPupil: () => Promise<{ default: Component<PupilProps<K>> }>
  /** A pupil's width over their height. */
  aspect: number
}

/** What the Lab needs to know of one game. */
export interface LabView<K extends Kind> {
  lessons: LessonView<K>[]
  /**
   * A label for each rule of a go, always in the same order, and one for how a game ends. Those that
   * differ name two sides. A `note` explains a label.
   */
  labels: (rules: RulesOf[K]) => { go: string[]; end: string; note?: string }
  better: 'higher' | 'lower'
  /** A sentence on how often a result is as good as this, given the share of each value from 0. */
  rarity: (shares: number[], result: number) => string
  /** How many values share a column of the class's chart. */
  columnWidth: number
  classGoes: ClassGoesView<K>
}
