<script lang="ts">
  import type { Game } from '@shared/game'
  import { bridge } from '../state/bridge'
  import { query } from '../state/query.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Printout from '../ui/Printout.svelte'

  const { game, onclose }: { game: Game; onclose: () => void } = $props()

  let by = $state('')
  let outcome = $state('')
  const transcript = query(() => bridge.transcript({ gameId: game.id, by }))

  async function copy() {
    const result = await bridge.copyText({ text: transcript.value ?? '' })
    outcome = result.ok ? 'Copied.' : result.message
  }

  async function save() {
    const result = await bridge.saveTranscript({ gameId: game.id, by })
    outcome = result.ok ? (result.value ? `Saved as ${result.value}.` : '') : result.message
  }
</script>

<Dialog title="Console transcript" wide {onclose}>
  {#if game.kind === 'mud'}
    <label class="row">
      Name in the banner <input
        placeholder="Mudlark"
        maxlength="100"
        bind:value={by}
        oninput={() => (outcome = '')}
      />
    </label>
  {/if}
  <Printout label="Transcript" text={transcript.value ?? ''} />
  {#snippet actions()}
    <p role="status">{outcome}</p>
    <button onclick={save}>Save as .txt</button>
    <button class="primary" onclick={copy}>Copy</button>
  {/snippet}
</Dialog>
