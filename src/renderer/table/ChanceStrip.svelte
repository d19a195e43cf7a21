<script lang="ts">
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import type { Scene } from '../games/view'
  import { percent } from '../state/format'
  import { colourOf } from '../ui/animals/look'
  import Token from '../ui/Token.svelte'

  const { scene }: { scene: Scene } = $props()
  const { win, draw } = $derived(scene.frame.chances)
  const id = $props.id()
</script>

<!-- It goes once the winner is certain, and keeps its room so that nothing above it moves. -->
<div>
  {#if !scene.attempt && !scene.frame.winners && !win.includes(1)}
    <section aria-labelledby={id} style:--seats={win.length}>
      <h2 {id}>{t('table.whoWillWin')}</h2>
      <span class="bar">
        {#each scene.players as player, seat (player.id)}
          <span style:flex-grow={item(win, seat)} style:background={colourOf(player)}></span>
        {/each}
        <span style:flex-grow={draw} style:background="var(--bars)"></span>
      </span>
      <ul class="figures">
        {#each scene.players as player, seat (player.id)}
          <li title={player.name}>
            <Token of={player} size="1.5em" /><bdi class="unseen">{player.name}</bdi>
            {percent(item(win, seat))}
          </li>
        {/each}
        {#if draw >= 0.005}<li>{t('common.draw')} {percent(draw)}</li>{/if}
      </ul>
    </section>
  {/if}
</div>

<style>
  div {
    z-index: 4;
    flex: none;
    height: 2em;
    font-size: max(0.92em, 0.72rem);
  }

  section {
    display: flex;
    align-items: center;
    gap: var(--em-m);
    width: min(36em + var(--seats) * 5em, 100%);
    height: 100%;
    margin-inline: auto;
    padding-inline: var(--em-l);
    border: 1px solid transparent;
    border-radius: var(--em-l) var(--em-l) 0 0;
    background: var(--card);
    white-space: nowrap;
  }

  h2 {
    font-size: var(--text-same);
    font-weight: 500;
  }
  .bar {
    display: flex;
    flex: 1;
    height: 0.6em;
    overflow: hidden;
    border-radius: var(--em-l);
    forced-color-adjust: none;
  }
  .bar span {
    box-shadow: inset -2px 0 var(--card);

    &:dir(rtl) {
      box-shadow: inset 2px 0 var(--card);
    }
  }
  .figures {
    display: flex;
    gap: var(--em-m);
    font-weight: 700;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--em-2xs);
  }
</style>
