<script lang="ts">
  import Back from '@lucide/svelte/icons/arrow-left'
  import { untrack } from 'svelte'
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import type { PlayedGame } from '@shared/model/checker'
  import { ANIMALS } from '@shared/model/player'
  import { bridge, orToast } from '../../../state/bridge'
  import DemonstrationTable from '../../../table/DemonstrationTable.svelte'
  import { focused } from '../../../ui/focus'
  import { checkerState } from '../state.svelte'

  /** A program's game, played by the rules as far as the program kept to them. */
  const props: { game: PlayedGame } = $props()
  const { inputs, names, findings } = untrack(() => props.game)

  const { variant } = checkerState.choice
  const frames = orToast(
    bridge.framesFor({ ...variant, seats: names.map((_, seat) => String(seat)), inputs }),
  )
  const players = names.map((name, seat) => ({
    id: '',
    name,
    token: item([...ANIMALS], seat),
    computer: false,
    addsUp: false,
  }))
  const close = () => (checkerState.watching = undefined)
</script>

{#await frames then frames}
  {#if frames}
    <DemonstrationTable {variant} {frames} {players} caption={t('program.watching')}>
      {#snippet leave(isOver)}
        <button class={['big', { primary: isOver }]} onclick={close} {@attach focused}>
          <Back />{t('program.back')}
        </button>
      {/snippet}
      {#snippet footer()}
        {#each findings.faults as { code, message } (code)}<p>
            {t('program.goesWrong', { message })}
          </p>{/each}
      {/snippet}
    </DemonstrationTable>
  {:else}
    <button onclick={close} {@attach focused}><Back />{t('program.back')}</button>
  {/if}
{/await}

<style>
  p {
    padding: var(--space-xs) var(--space-l);
    background: var(--card);
    font-weight: 700;
    text-align: center;
  }
</style>
