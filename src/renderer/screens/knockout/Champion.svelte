<script lang="ts">
  import { onMount } from 'svelte'
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import type { Knockout } from '@shared/model/knockout'
  import { saved } from '../../state/saved.svelte'
  import type { Participant } from '../../state/seating'
  import Confetti from '../../table/ending/Confetti.svelte'
  import Actor from '../../ui/animals/Actor.svelte'
  import { takeLostFocus } from '../../ui/focus'
  import Field from '../../ui/scenery/Field.svelte'
  import { playSound } from '../../ui/sound'
  import Token from '../../ui/Token.svelte'
  import { voice } from '../../ui/voice.svelte'

  /** How many runners-up stand beside the champion. */
  const BESIDE = 4

  interface Props {
    knockout: Knockout
    players: Participant[]
    champion: number
  }
  const { knockout, players, champion }: Props = $props()

  const winner = $derived(item(players, champion))
  const headline = $derived(t('knockout.isChampion', { name: winner.name }))
  /** Those who came furthest are first. */
  const others = $derived(
    knockout.rounds
      .toReversed()
      .flat()
      .flatMap(({ order, winner }) => order?.filter((place) => place !== winner) ?? [])
      .map((place) => item(players, place)),
  )
  const tempo = $derived(saved.settings.pace === 'instant' ? 0 : 1)

  onMount(() => {
    playSound({ name: 'fanfare' })
    void voice.say(headline)
  })
</script>

<section>
  <Field horizon="48%">
    {#if tempo > 0}<Confetti />{/if}
    <div class="card">
      <h2 tabindex="-1" {@attach takeLostFocus}>{headline}</h2>
      <p>{t('knockout.runnerUp', { name: item(others, 0).name })}</p>
    </div>
    <div class="podium">
      <div class="winner"><Actor of={winner} pose="cheer" crowned {tempo} /></div>
      {#each others.slice(0, BESIDE) as player, index (index)}
        <div class="beside" style:order={index % 2 ? index : -1 - index}>
          <Actor of={player} pose="clap" {tempo} />
        </div>
      {/each}
    </div>
    <div class="crowd">
      {#each others.slice(BESIDE) as player, index (index)}
        <Token of={player} size="min(7cqh, 3cqw)" />
      {/each}
    </div>
  </Field>
</section>

<style>
  section {
    overflow: clip;
    border-radius: var(--radius-xl);
  }

  .card {
    align-self: center;
    margin: 3cqh 2cqw 0;
    padding: 1.5cqh 3cqw;
    text-align: center;
  }

  h2 {
    font-size: min(10cqh, 5cqw);
  }

  p {
    color: var(--soft-ink);
    font: 500 max(1rem, min(4.5cqh, 2.6cqw)) var(--heading);
  }

  .podium {
    container-type: size;
    display: flex;
    flex: 1;
    align-items: end;
    justify-content: center;
    gap: 2cqw;
  }

  .winner {
    width: min(30cqw, 70cqh);
  }

  .beside {
    width: min(13cqw, 36cqh);
  }

  .crowd {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2cqw;
    padding: 2cqh 1cqw;
  }
</style>
