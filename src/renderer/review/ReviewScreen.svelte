<script lang="ts">
  import GameLoader from '../table/GameLoader.svelte'
  import Review from './Review.svelte'

  const { id }: { id: string } = $props()
</script>

<GameLoader gameId={id}>
  {#snippet children(opened)}<Review {opened} />{/snippet}
</GameLoader>
