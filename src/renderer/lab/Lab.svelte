<script lang="ts">
  import { CLASSIC } from '@shared/games'
  import { SEATS } from '@shared/game'
  import HouseRules from '../games/HouseRules.svelte'

  import Choice from '../ui/Choice.svelte'
  import GameChoice from '../ui/GameChoice.svelte'
  import NumberSelect from '../ui/NumberSelect.svelte'
  import CheckProgram from './CheckProgram.svelte'
  import Experiment from './Experiment.svelte'
  import GoingFirst from './GoingFirst.svelte'
  import HowRare from './HowRare.svelte'
  import MoreDice from '../games/mud/MoreDice.svelte'
  import { notebook, TOPICS } from './notebook.svelte'

  const { choice } = notebook
  const { variant } = $derived(choice)
  const { topic, seats } = $derived(notebook)
</script>

<div class="page">
  <h1 class="unseen">Lab</h1>
  <Choice legend="Question" hideLegend options={TOPICS} bind:value={notebook.topic} />
  <section class="card row fields" aria-label="Game and rules">
    <GameChoice bind:kind={choice.kind} />
    <NumberSelect label="Players" limits={SEATS} bind:value={notebook.seats} />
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
        {#if variant.kind !== 'mud'}<p class="soft">
            The race has one die, so this is for classic Stuck in the Mud.
          </p>{/if}
        <MoreDice rules={variant.kind === 'mud' ? variant.rules : CLASSIC.mud} />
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
