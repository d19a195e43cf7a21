<script lang="ts">
  import { checkerState } from './state.svelte'

  const { progress } = $derived(checkerState)
</script>

<progress aria-hidden="true" {...progress?.done ? { value: progress.done / progress.total } : {}}
></progress>
