<script lang="ts">
  import GameLoader from './GameLoader.svelte'
  import LiveTable from './LiveTable.svelte'

  const { id }: { id: string } = $props()
</script>

<GameLoader gameId={id}>
  {#snippet children(opened)}<LiveTable {opened} />{/snippet}
</GameLoader>
