<script lang="ts">
  import { range } from '@shared/lists'
  import { t } from '@shared/messages'
  import type { Scene } from '../view'

  const { scene, seat }: { scene: Scene<'mud'>; seat: number } = $props()
  const { turns } = $derived(scene.game.rules)
  const { card, points } = $derived(scene.frame.state)
</script>

<ol class={{ many: turns > 5 }} aria-label={t('mud.byTurn')}>
  {#each range(turns) as round (round)}
    {const turn = $derived(round * scene.players.length + seat)}
    <li>{card[turn] ?? (turn === card.length ? `${points}…` : '–')}</li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 0.3em;
    padding: 0;
    list-style: none;
    font-weight: 500;
  }
  .many {
    gap: 0.1em;
    font-size: 0.7em;
  }

  li {
    flex: 1;
    padding-block: 0.12em;
    border-radius: 0.7em;
    background: var(--well);
    text-align: center;
  }
</style>
