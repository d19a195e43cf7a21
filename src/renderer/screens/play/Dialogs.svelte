<script lang="ts" module>
  import type { Entrant } from '../../state/entrants'

  export type SetupDialog =
    { name: 'options' | 'everyone' } | { name: 'name' | 'sums'; entrant: Entrant }
</script>

<script lang="ts">
  import type { Candidates } from './candidates.svelte'

  /** Each is loaded when it is opened, so that the first screen does not wait for it. */
  interface Props {
    dialog: SetupDialog | undefined
    candidates: Candidates
    onclose: () => void
  }
  const { dialog, candidates, onclose }: Props = $props()
</script>

{#if dialog?.name === 'options'}
  {#await import('./OptionsDialog.svelte') then { default: OptionsDialog }}
    <OptionsDialog {onclose} />
  {/await}
{:else if dialog?.name === 'everyone'}
  {#await import('./EveryoneDialog.svelte') then { default: EveryoneDialog }}
    <EveryoneDialog {candidates} {onclose} />
  {/await}
{:else if dialog?.name === 'name'}
  {#await import('./NameDialog.svelte') then { default: NameDialog }}
    <NameDialog {candidates} entrant={dialog.entrant} {onclose} />
  {/await}
{:else if dialog?.name === 'sums'}
  {#await import('./SumsDialog.svelte') then { default: SumsDialog }}
    <SumsDialog entrant={dialog.entrant} {onclose} />
  {/await}
{/if}
