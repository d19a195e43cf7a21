<script lang="ts">
  import { t } from '@shared/messages'
  import HouseRules from '../../games/HouseRules.svelte'
  import GameChoice from '../../ui/GameChoice.svelte'
  import { transfers } from '../transfer/transfers.svelte'
  import Files from './Files.svelte'
  import Pasted from './Pasted.svelte'
  import Progress from './Progress.svelte'
  import Start from './Start.svelte'
  import { checkerState } from './state.svelte'

  const { choice } = checkerState
  const { given } = $derived(checkerState)

  $effect(() => {
    transfers.dropHandler = { hint: t('checker.drop'), take: checkerState.drop }
    return () => {
      transfers.dropHandler = null
      checkerState.watching = undefined
    }
  })

  /** Pasting outside any field replaces what is being checked. */
  function onpaste({ target, clipboardData }: ClipboardEvent) {
    if (target instanceof Element && target.closest(':read-write, dialog')) return
    const pasted = clipboardData?.getData('text')
    if (pasted) checkerState.check(pasted)
  }
</script>

<svelte:window {onpaste} />

{#if checkerState.watching}
  {const game = $derived(checkerState.watching)}
  {#await import('./program/Watching.svelte') then { default: Watching }}<Watching {game} />{/await}
{:else}
  <div class="screen">
    <div class="row spread">
      <h1>{t('checker.title')}</h1>
      <div class="row reading" aria-live="polite">
        {#if checkerState.reading}
          <Progress />
          {t('checker.reading')}
        {/if}
      </div>
      <div class="row">
        {#if given}<button onclick={() => checkerState.edit('')}>
            {t('checker.another')}
          </button>{/if}
        <button onclick={() => checkerState.choose('files')}>{t('checker.chooseFiles')}</button>
        <button onclick={() => checkerState.choose('folder')}>{t('checker.chooseFolder')}</button>
      </div>
    </div>
    <section class="card row" aria-label={t('lab.gameAndRules')}>
      <GameChoice hideLegend bind:kind={choice.kind} />
      <div class="rules">
        {#key choice.kind}<HouseRules kind={choice.kind} bind:rules={choice.rules} />{/key}
      </div>
    </section>
    {#if !given}<Start />{:else if given === 'text'}<Pasted />{:else}{#key given}<Files
          batch={given}
        />{/key}{/if}
  </div>
{/if}

<style>
  .screen {
    display: flex;
    flex-direction: column;
    gap: var(--space-s);
    max-width: 84rem;
    min-height: 100%;
    margin-inline: auto;
  }

  h1 {
    font-size: var(--text-3xl);
  }

  .reading {
    flex: 1;
    padding-inline: var(--space-l);
  }

  section {
    column-gap: var(--space-l);
    padding: var(--space-s) var(--space-s);
  }

  .rules {
    flex: 1 1 20rem;

    &:has(:global([open])) {
      flex-basis: 100%;
      padding: 0 var(--space-s) var(--space-xs);
    }
  }
</style>
