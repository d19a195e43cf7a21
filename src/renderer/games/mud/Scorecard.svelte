<script lang="ts">
  import { item } from '@shared/lists'
  import type { Scene } from '../view'
  import Pile from './Pile.svelte'
  import Turns from './Turns.svelte'
  import WayToTarget from './WayToTarget.svelte'

  const { scene, seat }: { scene: Scene<'mud'>; seat: number } = $props()
  const { target } = $derived(scene.game.rules)
</script>

<Pile scores={scene.frame.scores} {seat} />
{#if scene.players.length < 4}<Turns {scene} {seat} />{/if}
{#if target}<WayToTarget score={item(scene.frame.scores, seat)} {target} />{/if}
