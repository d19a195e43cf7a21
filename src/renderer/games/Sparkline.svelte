<script lang="ts">
  import { area } from 'd3-shape'
  import { sum } from '@shared/lists'
  import type { Participant } from '../state/seating'
  import { colourOf } from '../ui/animals/look'

  interface Props {
    chances: number[][]
    players: Participant[]
    /** Everyone else's band is pale. With nobody here, as in an unfinished game, all are halfway. */
    strong: number[]
  }
  const { chances, players, strong }: Props = $props()

  /** The first seat is at the top, as in the review's chart. */
  const bandOf = (seat: number) =>
    area<number[]>(
      (_, moment) => moment,
      (bySeat) => sum(bySeat.slice(0, seat)),
      (bySeat) => sum(bySeat.slice(0, seat + 1)),
    )(chances)
</script>

<svg viewBox="0 0 {chances.length - 1} 100" preserveAspectRatio="none" aria-hidden="true">
  {#each players as player, seat (player.id)}
    <path
      d={bandOf(seat)}
      style:fill={colourOf(player)}
      fill-opacity={strong.includes(seat) ? 0.9 : strong.length > 0 ? 0.3 : 0.6}
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: var(--radius-s);
    background: var(--card);
    forced-color-adjust: none;
  }
</style>
