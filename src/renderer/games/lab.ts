import type { Component } from 'svelte'
import type { Kind, Measure, RulesOf } from '@shared/games'
import type { GoStep } from '@shared/model/lab'
import type { Look } from '../ui/animals/look'
import type { Sound } from '../ui/sound'

interface MeasureView {
  name: () => string
  /** A sentence on how often a result is as good as this, given the share of each value from 0. */
  rarity: (shares: number[], result: number) => string
}

/** A ready-made question that makes sense for one game only. */
export interface LabQuestion<K extends Kind> {
  title: () => string
  /** Loaded when it is first asked, so that its charts cost nothing at launch. */
  loadAnswer: () => Promise<{ default: Component<{ rules: RulesOf[K] }> }>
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
  best: (results: number[]) => number
}

/** What the Lab needs to know of one game. */
export interface LabView<K extends Kind> {
  measures: Record<Measure<K>, MeasureView>
  /** Why the order of the seats does, or does not, matter. */
  explainOrder: (rules: RulesOf[K]) => string
  /** How many values share a column of the class's chart. */
  columnWidth: number
  classGoes: ClassGoesView<K>
  questions: LabQuestion<K>[]
}
