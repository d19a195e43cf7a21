<script lang="ts">
  import { item } from '@shared/lists'
  import { colourOf, type Look } from '../../../ui/animals/look'

  /** A seat's fill pattern. Its marks and shade distinguish it without relying on colour. */
  const { id, of: look, seat }: { id: string; of: Look; seat: number } = $props()

  const MARKS = [
    '',
    'M-2 2 2-2M0 10 10 0M8 12 12 8',
    'M2.5 2.5h.5M7.5 7.5h.5',
    'M5 0v10',
    'M0 5h10M5 0v10',
    'M-2 8 2 12M0 0 10 10M8-2 12 2',
  ]
</script>

<pattern
  {id}
  width="10"
  height="10"
  patternUnits="userSpaceOnUse"
  class={{ deep: seat % 2 === 1 }}
  style:--colour={colourOf(look)}
>
  <rect width="10" height="10" />
  <path d={item(MARKS, seat)} />
</pattern>

<style>
  pattern {
    --ground: 30%;
    --marks: 62%;
  }

  .deep {
    --ground: 68%;
    --marks: 46%;
  }

  /* A paler background saves ink, and the marks still tell the seats apart. */
  :global(.sheet-page) pattern {
    --ground: 14%;
  }

  rect {
    fill: color-mix(in srgb, var(--colour) var(--ground), var(--card));
  }

  path {
    stroke: color-mix(in srgb, var(--colour) var(--marks), var(--card));
    stroke-linecap: round;
    stroke-width: 1.6;
  }
</style>
