import { EXPERIMENT_LIMITS, type ClassResult } from '@shared/experiment'
import { ANIMALS, type Player } from '@shared/player'

/**
 * Who throws next. With no pupils, each animal stands in for one. Too many to show take it in
 * turns, and nobody goes again before all have been.
 */
export function throwersOf(members: Player[], results: ClassResult[]): { playerId?: string }[] {
  const { atOnce } = EXPERIMENT_LIMITS
  const pupils = members.filter(({ computer }) => !computer).map(({ id }) => ({ playerId: id }))
  if (pupils.length === 0) return ANIMALS.map(() => ({}))
  if (pupils.length <= atOnce) return pupils

  const goes = Map.groupBy(results, ({ playerId }) => playerId)
  const byGoes = Map.groupBy(pupils, ({ playerId }) => goes.get(playerId)?.length ?? 0)
  return byGoes.get(Math.min(...byGoes.keys()))?.slice(0, atOnce) ?? []
}
