<script lang="ts">
  const { isFar = false }: { isFar?: boolean } = $props()
  const APPLES = [
    [50, 28],
    [28, 56],
    [70, 48],
  ]
</script>

<svg viewBox="0 0 100 120" class={{ isFar }}>
  <rect class="trunk" x="43" y="66" width="14" height="54" rx="5" />
  <g class="leaves">
    <circle cx="50" cy="32" r="32" /><circle cx="26" cy="56" r="26" /><circle
      cx="74"
      cy="56"
      r="26"
    />
  </g>
  <circle class="shine" cx="41" cy="23" r="16" />
  {#each APPLES as [x, y] (x)}<circle class="apple" cx={x} cy={y} r="4.5" />{/each}
</svg>

<style>
  .trunk {
    fill: light-dark(#8a5a33, #3d2c22);
  }
  .leaves {
    fill: light-dark(#5ba04a, #1f4a38);
  }
  .isFar .leaves {
    fill: light-dark(#8fc486, #24484a);
  }
  .shine {
    fill: light-dark(#ffffff1c, #bcd2ff14);
  }
  .apple {
    fill: light-dark(#e2533b, #8d3f3c);
  }
</style>
