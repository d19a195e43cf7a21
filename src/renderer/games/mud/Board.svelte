<script lang="ts">
  import { pageDirection, signOf, sumDirection } from '../../state/format'
  import type { BoardProps } from '../view'
  import Dice from './Dice.svelte'
  import { forCounting, layoutOf } from './layout'
  import { pictureOf } from './picture'
  import Players from './Players.svelte'
  import Points from './Points.svelte'
  import Pond from './Pond.svelte'

  const { scene, touches }: BoardProps<'mud'> = $props()

  let width = $state(0)
  let height = $state(0)

  const layout = $derived(layoutOf(width, height, signOf(pageDirection()), signOf(sumDirection())))
  const counted = $derived(scene.attempt?.question.steps.length ?? 0)
  const diceLayout = $derived(forCounting(layout, counted, width, height))
  const picture = $derived(pictureOf(scene))
</script>

<div bind:clientWidth={width} bind:clientHeight={height} aria-hidden="true">
  {#if width > 0 && height > 0}
    <Pond area={layout.puddle} stuckFaces={scene.game.rules.stuckFaces} />
    <Players {scene} {picture} {layout} />
    <Dice {scene} {touches} {picture} layout={diceLayout} />
    <Points {scene} {picture} layout={diceLayout} />
  {/if}
</div>

<style>
  div {
    position: relative;
    height: 100%;
  }
</style>
