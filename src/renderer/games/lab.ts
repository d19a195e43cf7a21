import type { Component } from 'svelte'
import type { Kind, Measure, RulesOf } from '@shared/games'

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

/** What the Lab needs to know of one game. */
export interface LabView<K extends Kind> {
  measures: Record<Measure<K>, MeasureView>
  /** Why the order of the seats does, or does not, matter. */
  explainOrder: (rules: RulesOf[K]) => string
  /** Says what "Check my program" takes. */
  pasteLabel: () => string
  /** A few lines of inputs. They are a format, so they are not in the catalogue. */
  pasteExample: string
  questions: LabQuestion<K>[]
}
