<script lang="ts">
  import Faces from '../../ui/Faces.svelte'
  import { playSound } from '../../ui/sound'
  import type { Area } from './layout'
  import Puddle from './Puddle.svelte'
  import Splash from './Splash.svelte'

  const { area, stuckFaces }: { area: Area; stuckFaces: number[] } = $props()

  let tap = $state.raw<{ x: number; y: number }>()

  function onpointerdown({
    clientX,
    clientY,
    currentTarget,
  }: PointerEvent & { currentTarget: HTMLElement }) {
    const { x, y } = currentTarget.getBoundingClientRect()
    tap = { x: clientX - x, y: clientY - y }
    playSound({ name: 'splat' })
  }
</script>

<div
  class="pond"
  role="presentation"
  style:left="{area.x - area.width / 2}px"
  style:top="{area.y - area.height / 2}px"
  style:width="{area.width}px"
  style:height="{area.height}px"
  style:font-size="{area.height / 10}px"
  {onpointerdown}
>
  <Puddle />
  <span class="sign"><Faces faces={stuckFaces} size="1.9em" /></span>
  <svg class="reeds mirrored" viewBox="0 0 60 110">
    <path d="M18 108Q18 60 9 36m21 72q3-50 5-86m6 86q2-34 14-52" />
    <ellipse cx="7" cy="32" rx="5" ry="13" transform="rotate(-12 7 32)" /><ellipse
      cx="35"
      cy="15"
      rx="5"
      ry="14"
    />
  </svg>
  {#key tap}
    {#if tap}<div class="tap" style:left="{tap.x}px" style:top="{tap.y}px">
        <Splash reach={area.height * 0.7} time={650} />
      </div>{/if}
  {/key}
</div>

<style>
  .pond,
  .sign,
  .reeds,
  .tap {
    position: absolute;
  }
  .pond {
    cursor: pointer;
  }

  .sign {
    bottom: 76%;
    inset-inline-start: 1%;
    display: flex;
    padding: var(--em-xs);
    border-radius: var(--em-s);
    background: #a8713d;
    rotate: -7deg;
    forced-color-adjust: none;
  }

  .sign::after {
    position: absolute;
    top: 100%;
    left: calc(50% - 0.25em);
    width: 0.5em;
    height: 1.5em;
    background: inherit;
    content: '';
  }

  .reeds {
    inset-inline-end: -2%;
    bottom: 55%;
    width: 3.6em;
    fill: #8a5a33;
  }
  .reeds path {
    fill: none;
    stroke: light-dark(#4c9440, #3f7a4c);
    stroke-linecap: round;
    stroke-width: 4;
  }
</style>
