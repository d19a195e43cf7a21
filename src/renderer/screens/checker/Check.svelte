<script lang="ts">
  import { t } from '@shared/messages'
  import HouseRules from '../../games/HouseRules.svelte'
  import Choice from '../../ui/Choice.svelte'
  import GameChoice from '../../ui/GameChoice.svelte'
  import { transfers } from '../transfer/transfers.svelte'
  import OneProgram from './OneProgram.svelte'
  import Progress from './Progress.svelte'
  import { checkerState } from './state.svelte'
  import WholeClass from './WholeClass.svelte'

  const { choice } = checkerState
  const modes = [
    ['one', t('checker.one')],
    ['many', t('checker.many')],
  ] as const

  $effect(() => {
    transfers.dropHandler = { hint: t('checker.drop'), take: checkerState.drop }
    return () => (transfers.dropHandler = null)
  })
</script>

<div class="screen">
  <div class="row spread">
    <h1>{t('checker.title')}</h1>
    <div class="row reading" aria-live="polite">
      {#if checkerState.reading}
        <Progress />
        {t('checker.reading')}
      {/if}
    </div>
    <Choice legend={t('checker.mode')} hideLegend options={modes} bind:value={checkerState.mode} />
  </div>
  <section class="card row" aria-label={t('lab.gameAndRules')}>
    <GameChoice hideLegend bind:kind={choice.kind} />
    <div class="rules">
      {#key choice.kind}<HouseRules kind={choice.kind} bind:rules={choice.rules} />{/key}
    </div>
  </section>
  {#if checkerState.mode === 'one'}<OneProgram />{:else}<WholeClass />{/if}
</div>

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
