<script lang="ts">
  import { SEATS } from '@shared/game'
  import { t } from '@shared/messages'
  import HouseRules from '../games/HouseRules.svelte'
  import Choice from '../ui/Choice.svelte'
  import GameChoice from '../ui/GameChoice.svelte'
  import NumberSelect from '../ui/NumberSelect.svelte'
  import CheckProgram from './CheckProgram.svelte'
  import Experiment from './Experiment.svelte'
  import GameQuestion from './GameQuestion.svelte'
  import GoingFirst from './GoingFirst.svelte'
  import HowRare from './HowRare.svelte'
  import { notebook } from './notebook.svelte'
  import { TOPICS } from './topics'

  const { choice } = notebook
  const { variant } = $derived(choice)
  const { topic, seats } = $derived(notebook)
</script>

<div class="page">
  <h1 class="unseen">{t('lab.title')}</h1>
  <Choice legend={t('lab.question')} hideLegend options={TOPICS} bind:value={notebook.topic} />
  <section class="card row fields" aria-label={t('lab.gameAndRules')}>
    <GameChoice bind:kind={choice.kind} />
    <NumberSelect label={t('lab.players')} limits={SEATS} bind:value={notebook.seats} />
    <div class="rules">
      {#key choice.kind}<HouseRules kind={choice.kind} bind:rules={choice.rules} />{/key}
    </div>
  </section>

  {#if topic === 'experiment'}
    <Experiment {variant} {seats} />
  {:else if topic === 'check'}
    <CheckProgram {variant} {seats} />
  {:else}
    <section class="card stack">
      {#if topic === 'goingFirst'}
        <GoingFirst {variant} {seats} />
      {:else if topic === 'howRare'}
        {#key variant.kind}<HowRare {variant} />{/key}
      {:else}
        {#key topic}<GameQuestion question={topic} kind={topic.kind} {variant} />{/key}
      {/if}
    </section>
  {/if}
</div>

<style>
  .rules {
    flex: 1 1 20rem;
  }

  .rules:has(:global([open])) {
    flex-basis: 100%;
  }
</style>
