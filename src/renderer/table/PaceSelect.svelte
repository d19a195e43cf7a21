<script lang="ts">
  import { PACES } from '@shared/settings'
  import { saved } from '../app/saved.svelte'
  import { capital } from '../app/words'
</script>

<select
  aria-label="Pace"
  title="Pace"
  bind:value={() => saved.settings.pace, (pace) => saved.change({ pace })}
>
  {#each PACES as pace (pace)}<option value={pace}>{capital(pace)} pace</option>{/each}
</select>
