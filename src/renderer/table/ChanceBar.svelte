<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye'
  import EyeOff from '@lucide/svelte/icons/eye-off'
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import { saved } from '../state/saved.svelte'
  import { colourOf } from '../ui/animals/look'
  import { percent } from '../state/format'
  import type { Scene } from '../games/view'
  import IconButton from '../ui/IconButton.svelte'
  import Token from '../ui/Token.svelte'

  const { scene, inLine = false }: { scene: Scene; inLine?: boolean } = $props()
  const { win, draw } = $derived(scene.frame.chances)
  const { showChances } = $derived(saved.settings)
</script>

<section class={['card', { inLine }]} style:--seats={win.length} aria-labelledby="who-will-win">
  <h2 id="who-will-win">{t('table.whoWillWin')}</h2>
  <IconButton
    icon={showChances ? Eye : EyeOff}
    label={showChances ? t('table.hideChances') : t('table.showChances')}
    onclick={() => saved.change({ showChances: !showChances })}
  />
  {#if showChances}
    <div class="bar">
      {#each scene.players as player, seat (player.id)}
        <span style:flex-grow={item(win, seat)} style:background={colourOf(player)}></span>
      {/each}
      <span style:flex-grow={draw} style:background="var(--bars)"></span>
    </div>
    <ul class="row">
      {#each scene.players as player, seat (player.id)}
        <li title={player.name}>
          <Token of={player} size="1.4rem" />
          <bdi class={scene.players.length > 2 ? 'unseen' : 'clip'}>{player.name}</bdi>
          {percent(item(win, seat))}
        </li>
      {/each}
      {#if draw >= 0.005}<li>{t('common.draw')} {percent(draw)}</li>{/if}
    </ul>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.15rem 0.7rem;
    padding-block: 0.3rem 0.6rem;
  }

  .bar,
  ul {
    grid-column: 1 / -1;
  }

  .bar {
    display: flex;
    height: 1rem;
    overflow: hidden;
    border-radius: 1rem;
    forced-color-adjust: none;
  }

  .bar span {
    box-shadow: inset -1px 0 var(--card);
  }

  ul {
    justify-content: space-between;
    gap: 0.1rem 0.6rem;
    margin-top: 0.2rem;
    font-size: 0.9rem;
    font-weight: 700;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.25rem;
    white-space: nowrap;
  }

  .clip {
    max-width: 5rem;
  }

  .inLine {
    display: flex;
    flex: 1 1 calc(10rem + var(--seats) * 5rem);
    padding-block: 0;
    gap: 0.5rem;
  }

  .inLine h2 {
    font-size: 1rem;
    white-space: nowrap;
  }

  .inLine .bar {
    flex: 1 1 0;
  }

  .inLine ul {
    margin: 0;
  }
</style>
