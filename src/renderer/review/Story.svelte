<script lang="ts">
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import { facesOf } from '@shared/game'
  import { percent } from '../state/format'
  import { nameAt, type Scene } from '../games/view'
  import { namesOf, scoreline, verdict } from '../games/result'
  import Faces from '../ui/Faces.svelte'
  import Token from '../ui/Token.svelte'
  import { lowestPoint, throwNumber, type Swing } from './story'

  const {
    ending,
    swings,
    onseek,
  }: { ending: Scene; swings: Swing[]; onseek: (at: number) => void } = $props()
  const { winners, scores } = $derived(ending.frame)
  const winner = $derived(winners?.length === 1 ? item(winners, 0) : null)
</script>

<section class="card result">
  {#if winner !== null}<Token of={item(ending.players, winner)} size="3.4rem" />{/if}
  <div>
    <h2>{winners ? verdict(namesOf(ending), winners) : t('review.unfinished')}</h2>
    <p class="soft">
      {#if winner === null}{scoreline(scores, winners ?? [])}{:else}
        {t('review.lowest', {
          scores: scoreline(scores, [winner]),
          chance: percent(item(lowestPoint(ending.past, winner).chances.win, winner)),
        })}
      {/if}
    </p>
  </div>
</section>

{#if swings.length > 0}
  <section class="card">
    <h2>{t('review.turningPoints')}</h2>
    <ol class="swings">
      {#each swings as { at, seat, change } (at)}
        <li>
          <button class="quiet" onclick={() => onseek(at)}>
            <span class="faces">
              <Faces faces={facesOf(item(ending.past, at).input)} size="1.3rem" />
            </span>
            <span class="soft clip">
              {t('review.throwBy', {
                name: nameAt(ending, seat),
                number: throwNumber(ending.past, at),
              })}
            </span>
            <strong>{change > 0 ? '+' : '−'}{percent(Math.abs(change))}</strong>
          </button>
        </li>
      {/each}
    </ol>
  </section>
{/if}

<style>
  .result {
    display: flex;
    align-items: center;
    gap: 0.8rem;
  }

  .result h2 {
    font-size: 1.45rem;
  }

  .swings {
    margin: 0.2rem -0.5rem -0.4rem;
  }

  button {
    width: 100%;
    min-height: 2.2rem;
    padding: 0.2rem 0.5rem;
  }

  .faces {
    flex: none;
    max-width: 7.3rem;
  }

  .soft.clip {
    flex: 1;
    text-align: start;
  }
</style>
