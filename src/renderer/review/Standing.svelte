<script lang="ts">
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import type { Scene } from '../games/view'
  import { percent } from '../state/format'
  import PlayerName from '../ui/PlayerName.svelte'
  import Token from '../ui/Token.svelte'

  const { scene }: { scene: Scene } = $props()
  const { scores, chances } = $derived(scene.frame)
</script>

<ul class="row" aria-label={t('review.standing')}>
  {#each scene.players as player, seat (player.id)}
    <li>
      <Token of={player} size="1.5rem" /><PlayerName of={player} />
      <strong>{scores[seat]}</strong>
      <span class="soft">{percent(item(chances.win, seat))}</span>
    </li>
  {/each}
  {#if chances.draw > 0}
    <li>{t('common.draw')} <span class="soft">{percent(chances.draw)}</span></li>
  {/if}
</ul>

<style>
  ul {
    gap: 0.1rem 1.2rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    max-width: 15rem;
  }
</style>
