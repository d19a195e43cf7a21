<script lang="ts">
  import type { Snippet } from 'svelte'
  import { say, t } from '@shared/messages'
  import { DICE_SOURCES } from '@shared/model/game'
  import type { DiceCheck } from '@shared/model/lab'
  import { bridge } from '../../state/bridge'
  import { number, rateOf } from '../../state/format'
  import { liveQuery } from '../../state/query.svelte'
  import { saved } from '../../state/saved.svelte'
  import Bars from '../../ui/charts/Bars.svelte'
  import Chart from '../../ui/charts/Chart.svelte'
  import PlayerSelect from '../../ui/PlayerSelect.svelte'

  const { back }: { back: Snippet } = $props()

  const VERDICTS: Record<DiceCheck['verdict'], (chance: number) => string> = {
    'too-few': () => t('players.tooFewThrows'),
    fair: () => t('players.diceFair'),
    uneven: (chance) => t('players.diceUneven', rateOf(chance)),
    'very-uneven': (chance) => t('players.diceVeryUneven', rateOf(chance)),
  }

  let chosenId = $state<string>()
  const playerId = $derived(saved.currentId(chosenId))
  const checks = liveQuery(() => bridge.checkDice({ ...saved.scope, playerId }))
</script>

<div class="row spread fields">
  <div class="row">
    {@render back()}
    <h1>{t('players.areDiceFair')}</h1>
  </div>
  <PlayerSelect
    label={t('players.thrownBy')}
    bind:playerId={() => playerId, (id) => (chosenId = id)}
  />
</div>
{#if checks.value}
  <div class="columns">
    {#each DICE_SOURCES as source (source)}
      {const { counts, total, band, chiSquare, chance, verdict } = $derived(checks.value[source])}
      {const bars = $derived(
        counts.map((value, face) => ({
          name: say(face + 1),
          value,
          label: number(value),
        })),
      )}
      {const isTested = $derived(verdict !== 'too-few')}
      {const outside = $derived(
        counts.flatMap((count, face) => (count < band.low || count > band.high ? face + 1 : [])),
      )}
      <section class="card">
        {#if total === 0}
          <h2>{t(`players.dice.${source}`)}</h2>
          <p>{t('players.noDiceYet')}</p>
        {:else}
          <Chart
            title={t(`players.dice.${source}`)}
            height="20rem"
            table={() => ({
              columns: [t('players.face'), t('players.timesThrown')],
              rows: bars.map(({ name, label }) => [name, label]),
            })}
          >
            {#snippet children(plot)}<Bars
                {...plot}
                {bars}
                band={isTested ? band : undefined}
              />{/snippet}
          </Chart>
          <p><strong>{VERDICTS[verdict](chance)}</strong></p>
          <p class="soft">
            {t('players.diceThrown', { total })}
            {#if isTested}{t('players.fairBand', {
                low: number(band.low),
                high: number(band.high),
                chiSquare: number(chiSquare, 1),
              })}{/if}
          </p>
          {#if isTested && outside.length > 0}
            <p class="soft">{t('players.outsideBand', { faces: { allOf: outside } })}</p>
          {/if}
        {/if}
      </section>
    {/each}
  </div>
{/if}

<style>
  .columns {
    align-items: start;
    margin-block-start: var(--space-m);
  }

  h1 {
    font-size: var(--text-3xl);
  }
</style>
