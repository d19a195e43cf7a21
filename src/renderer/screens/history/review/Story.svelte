<script lang="ts">
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import { namesOf, scoreline, resultHeadline } from '../../../games/result'
  import { soleWinner } from '../../../games/story'
  import { sentences, type GameSoFar } from '../../../games/view'
  import { viewOf } from '../../../games/views'
  import Token from '../../../ui/Token.svelte'
  import { outlineOf } from './outline'

  const { ending }: { ending: GameSoFar } = $props()
  const { winners, scores } = $derived(ending.frame)
  const winner = $derived(soleWinner(ending.frame))
</script>

<section class="card">
  <header>
    {#if winner !== null}<Token of={item(ending.players, winner)} size="3rem" />{/if}
    <div>
      <h2>
        {winners ? resultHeadline(ending.game, namesOf(ending), winners) : t('review.unfinished')}
      </h2>
      <p class="soft">{scoreline(scores, winners ?? [])}</p>
    </div>
  </header>
  <p>{sentences(...outlineOf(ending, viewOf(ending.game.kind).story))}</p>
</section>

<style>
  section {
    overflow-wrap: anywhere;
  }

  header {
    display: flex;
    align-items: center;
    gap: var(--space-m);
    margin-bottom: var(--space-xs);
  }

  h2 {
    font-size: var(--text-2xl);
    line-height: calc(1.15 + 2 * var(--marks));
  }
</style>
