<script lang="ts">
  import { range } from '@shared/lists'
  import { say, t } from '@shared/messages'
  import type { Scene } from '../view'

  const { scene, seat }: { scene: Scene<'mud'>; seat: number } = $props()
  const { turns } = $derived(scene.game.rules)
  const { state, prompt, event } = $derived(scene.frame)

  /** A game to a target has no set length, so its card shows only this many of the latest rounds. */
  const LATEST = 4
  const first = $derived(turns ? 0 : Math.max(0, ((prompt ?? event)?.round ?? 0) + 1 - LATEST))
  const rounds = $derived(range(turns ?? LATEST, first))

  const scoreOf = (turn: number) =>
    scene.past.findLast(({ event }) => event?.turn === turn)?.event?.turnScore
</script>

<ol class={{ many: rounds.length > 5 }} start={first + 1} aria-label={t('mud.byTurn')}>
  {#each rounds as round (round)}
    {const turn = $derived(round * scene.players.length + seat)}
    {const score = $derived(turn < state.turn ? scoreOf(turn) : undefined)}
    <li>
      {score !== undefined ? say(score) : prompt?.turn === turn ? `${say(state.points)}…` : '–'}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: var(--em-2xs);
    padding: 0;
    list-style: none;
    font-weight: 500;
  }
  .many {
    gap: var(--em-3xs);
    font-size: var(--text-smaller);
  }

  li {
    flex: 1;
    padding-block: var(--em-3xs);
    border-radius: var(--em-m);
    background: var(--well);
    text-align: center;
  }
</style>
