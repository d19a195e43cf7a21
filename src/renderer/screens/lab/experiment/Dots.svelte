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
    /** For results that are not numbers. */
    nameOf?: (value: number) => string
    onresult?: (index: number) => void
  }
  const { results, freshFrom, columns, middleOf, room, unit, floor, nameOf, onresult }: Props =
    $props()

  const find = $derived(pupilFinder(saved.players))
  const { abreast, size } = $derived(packing(room, unit))
  const fresh = $derived(results.filter(({ index }) => index >= freshFrom).length)
  const gap = $derived(Math.min(BETWEEN_DROPS, ALL_DROPS / fresh))

  const dots = $derived.by(() => {
    const heights = columns.map(() => 0)
    const settled = results.length - fresh
    return results.map(({ index, value, playerId, place }, order) => {
      const column = columnOf(columns, value)
      const below = heights[column] ?? 0
      heights[column] = below + 1
      return {
        index,
        value,
        name: nameOf?.(value),
        pupil: place === undefined ? undefined : find(playerId, place),
        x: middleOf(column) + ((below % abreast) - (abreast - 1) / 2) * size,
        y: floor - (Math.floor(below / abreast) + 0.5) * unit * abreast,
        delay: order >= settled ? (order - settled) * gap : undefined,
      }
    })
  })
</script>

{#each dots as { index, ...dot } (index)}<Dot
    {...dot}
    {size}
    onclick={onresult && (() => onresult(index))}
  />{/each}
