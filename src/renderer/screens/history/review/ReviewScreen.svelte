<script lang="ts">
  import { navigation } from '../../../state/navigation.svelte'
  import GameLoader from '../../../table/GameLoader.svelte'
  import Review from './Review.svelte'

  const { id }: { id: string } = $props()
  const { at } = navigation.route
</script>

<GameLoader gameId={id}>
  {#snippet children(opened)}<Review {opened} opensAt={at} />{/snippet}
</GameLoader>
