<script lang="ts">
  import { range } from '@shared/lists'

  const CLOUDS = [
    [15, 42, 1],
    [68, 22, 0.75],
    [40, 8, 0.6],
  ] as const
  /** Two unrelated multipliers make the stars look random. */
  const STARS = range(46).map((star) => [
    (star * 61.8) % 100,
    (star * star * 7.3) % 78,
    1 + (star % 3) * 0.5,
  ])
</script>

<div class="sky">
  <div class="day">
    <span class="sun"></span>
    {#each CLOUDS as [left, top, scale] (left)}
      <svg class="cloud" viewBox="0 0 96 46" style:left="{left}%" style:top="{top}%" style:scale>
        <rect y="21" width="96" height="25" rx="12.5" /><circle cx="33" cy="20" r="20" /><circle
          cx="58"
          cy="24"
          r="16"
        />
      </svg>
    {/each}
  </div>
  <div class="night">
    <svg class="stars">
      {#each STARS as [x, y, r] (x)}<circle cx="{x}%" cy="{y}%" {r} />{/each}
    </svg>
    <svg class="moon" viewBox="0 0 40 40">
      <path d="M25 2a18.5 18.5 0 1 0 13 26A16 16 0 0 1 25 2" />
    </svg>
  </div>
</div>

<style>
  .sky {
    height: calc(var(--horizon) + 1px);
    background: linear-gradient(light-dark(#a5dcf3, #101a3a), light-dark(#e6f5ee, #35416f));
  }

  .sky,
  .sky > *,
  .sky > * > * {
    position: absolute;
  }
  .sky,
  .sky > * {
    width: 100%;
  }
  .sky > *,
  .stars {
    height: 100%;
  }

  .sun,
  .moon {
    right: 21%;
    bottom: 26%;
    width: calc(var(--unit) * 7);
    aspect-ratio: 1;
  }

  .sun {
    border-radius: 50%;
    background: #ffdb6b;
    box-shadow: 0 0 0 calc(var(--unit) * 1.8) #fff3a866;
  }

  .cloud {
    width: calc(var(--unit) * 12);
    fill: #fff;
  }
  .stars {
    width: 100%;
    fill: #fff6d6;
    opacity: 0.75;
  }
  .moon {
    fill: #fdf1c4;
  }
  .night {
    display: none;
  }

  @media (prefers-color-scheme: dark) {
    .day {
      display: none;
    }
    .night {
      display: block;
    }
  }
</style>
