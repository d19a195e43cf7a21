<script lang="ts">
  import { range } from '@shared/lists'

  const { isPink = false }: { isPink?: boolean } = $props()
</script>

<svg viewBox="-10 -10 20 28">
  <path d="M0 0v17" />
  <g class={['petals', { isPink }]}>
    {#each range(5) as petal (petal)}<circle
        cy="-5.2"
        r="4.2"
        transform="rotate({petal * 72})"
      />{/each}
  </g>
  <circle r="3" />
</svg>

<style>
  svg {
    fill: light-dark(#ffc83d, #b99a45);
  }
  path {
    stroke: var(--tuft);
    stroke-linecap: round;
    stroke-width: 2;
  }
  .petals {
    fill: light-dark(#fff, #9fb0c9);
  }
  .isPink {
    fill: light-dark(#ff9dbf, #95708f);
  }
</style>
