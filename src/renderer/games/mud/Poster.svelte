<script lang="ts">
  import Animal from '../../ui/animals/Animal.svelte'
  import { SPOT_RADIUS, spotsOf } from '../../ui/dice/spots'
</script>

{#snippet die(face: number, fill: string)}
  <rect width="100" height="100" rx="20" {fill} stroke="#c7a97c" stroke-width="3" />
  {#each spotsOf(face) as { x, y }, spot (spot)}<circle
      cx={x}
      cy={y}
      r={SPOT_RADIUS}
      fill="#2b2016"
    />{/each}
{/snippet}

<span class="poster">
  <svg viewBox="0 0 350 140">
    <path
      d="M122 101c-2-20 22-27 46-28 20-10 48-9 68-5 26-6 56-2 72 8 28 5 34 27 18 39-10 14-46 16-70 14-28 7-60 4-80-1-30 3-56-7-54-27z"
      fill="#7a4e28"
      stroke="#53331a"
      stroke-width="5"
    />
    <g transform="translate(196 52) rotate(7) scale(.56)">{@render die(5, '#ecd8b7')}</g>
    <path d="M178 104q10-7 19-1t20 3 20 2 20-3v14h-79z" fill="#7a4e28" />
    <path
      d="M138 96q8-8 24-9m28 30q26 7 52 1m48-8q16-1 24-8"
      fill="none"
      stroke="#a67a4c"
      stroke-width="3"
      stroke-linecap="round"
    />
    {#each [-62, -34, -4, 26, 56] as angle (angle)}
      <path
        d="M0-48c-7-9-6-17 0-17s7 8 0 17z"
        fill="#6b4423"
        transform="translate(221 88) rotate({angle})"
      />
    {/each}
    <g transform="translate(294 14) rotate(18) scale(.38)">{@render die(6, '#fffdf6')}</g>
  </svg>
  <span class="player"><Animal of={{ token: 'pig' }} pose="splat" mud={0.6} tempo={0} /></span>
</span>

<style>
  .poster,
  svg {
    position: relative;
    display: block;
    forced-color-adjust: none;
  }

  /* A picture is not mirrored with the text. */
  .player {
    position: absolute;
    bottom: 4%;
    left: 5%;
    width: 27%;
  }
</style>
