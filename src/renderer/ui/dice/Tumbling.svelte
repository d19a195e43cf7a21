<script lang="ts">
  import { drawCube, ROOM } from './cube'

  interface Props {
    face: number
    /** In pixels. */
    size: number
    time: number
    /** Varies the tumble from die to die. */
    spin: number
  }
  const { face, size, time, spin }: Props = $props()

  const pixels = $derived(Math.round((size * ROOM * devicePixelRatio) / 100))

  function tumble(canvas: HTMLCanvasElement) {
    const context = canvas.getContext('2d')
    const start = performance.now()
    let request = 0
    function draw() {
      if (!context) return
      // It slows to a stop, with the recorded face in front.
      const left = Math.max(0, 1 - (performance.now() - start) / time) ** 1.7
      const turn = new DOMMatrix().rotate(
        left * (spin % 2 ? 1 : -1) * (480 + ((spin * 70) % 260)),
        left * (400 + ((spin * 110) % 300)),
        left * -160,
      )
      context.reset()
      context.setTransform(pixels / ROOM, 0, 0, pixels / ROOM, pixels / 2, pixels / 2)
      drawCube(context, face, turn)
      if (left > 0) request = requestAnimationFrame(draw)
    }
    draw()
    return () => cancelAnimationFrame(request)
  }
</script>

<canvas
  width={pixels}
  height={pixels}
  style:--room="{ROOM}%"
  style:animation-duration="{time}ms"
  {@attach tumble}
></canvas>

<style>
  canvas {
    position: absolute;
    inset: calc(50% - var(--room) / 2);
    width: var(--room);
    height: var(--room);
    animation: bounce linear;
    pointer-events: none;
  }

  @keyframes bounce {
    0%,
    48%,
    78% {
      translate: 0 0;
      animation-timing-function: ease-out;
    }
    20% {
      translate: 0 -24%;
      animation-timing-function: ease-in;
    }
    63% {
      translate: 0 -9%;
      animation-timing-function: ease-in;
    }
  }
</style>
