<script lang="ts">
  import { range } from '@shared/lists'
  import { PICTURES } from './pile'

  /** Apples fly from here to a seat's pile, or just rise where no piles are shown. */
  const { seat, count, time, size }: { seat: number; count: number; time: number; size: number } =
    $props()

  const fly = (index: number) => (apple: HTMLElement) => {
    const from = apple.getBoundingClientRect()
    const to = document.querySelector(`[data-pile="${seat}"]`)?.getBoundingClientRect()
    const [x, y] = to ? [to.x + to.width / 2 - from.x - size / 2, to.y - from.y] : [0, -3 * size]
    const swerve = ((index % 3) - 1) * size
    const flight = apple.animate(
      [
        { transform: 'scale(0.3)', opacity: 1 },
        {
          transform: `translate(${x * 0.4 + swerve}px, ${y * 0.6 - size / 2}px) rotate(90deg) scale(1.15)`,
          opacity: 1,
        },
        { transform: `translate(${x}px, ${y}px) rotate(220deg) scale(0.6)`, opacity: 1 },
      ],
      { duration: time * 0.6, delay: (time * 0.4 * index) / count, easing: 'ease-in-out' },
    )
    return () => flight.cancel()
  }
</script>

{#each range(count) as index (index)}
  <img alt="" src={PICTURES.apple} style:width="{size}px" {@attach fly(index)} />
{/each}

<style>
  img {
    position: absolute;
    left: 0;
    opacity: 0;
    translate: -50% -50%;
  }
</style>
