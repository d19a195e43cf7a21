<script lang="ts">
  import type { ClassResult } from '@shared/model/lab'
  import { saved } from '../../../state/saved.svelte'
  import { columnOf, packing, type Column } from './columns'
  import Dot from './Dot.svelte'
  import { pupilFinder } from './pupils'

  const BETWEEN_DROPS = 140
  const ALL_DROPS = 2_500

  interface Props {
    results: ClassResult[]
    freshFrom: number
    columns: Column[]
    middleOf: (column: number) => number
    /** The width that a column has for dots, and the height of one result. */
    room: number
    unit: number
    floor: number
  }
  const { results, freshFrom, columns, middleOf, room, unit, floor }: Props = $props()

  const find = $derived(pupilFinder(saved.players))
  const { abreast, size } = $derived(packing(room, unit))
  const gap = $derived(Math.min(BETWEEN_DROPS, ALL_DROPS / (results.length - freshFrom)))

  const dots = $derived.by(() => {
    const heights = columns.map(() => 0)
    let standIns = 0
    return results.map(({ value, isThrown, playerId }, index) => {
      const column = columnOf(columns, value)
      const below = heights[column] ?? 0
      heights[column] = below + 1
      return {
        value,
        pupil: isThrown ? find(playerId, playerId ? 0 : standIns++) : undefined,
        x: middleOf(column) + ((below % abreast) - (abreast - 1) / 2) * size,
        y: floor - (Math.floor(below / abreast) + 0.5) * unit * abreast,
        delay: index >= freshFrom ? (index - freshFrom) * gap : undefined,
      }
    })
  })
</script>

{#each dots as dot, index (index)}<Dot {...dot} {size} />{/each}
