<script lang="ts">
  import { item } from '@shared/lists'
  import { say, t } from '@shared/messages'
  import type { Scene } from '../../../games/view'
  import { percent } from '../../../state/format'
  import { shortcutOf } from '../../../state/keys'
  import PlayerName from '../../../ui/PlayerName.svelte'
  import Token from '../../../ui/Token.svelte'
  import SeatPattern from './SeatPattern.svelte'

  interface Props {
    scene: Scene
    hasSwatches: boolean
    /** The seat that stands out in the chart. */
    picked: number | null
  }
  let { scene, hasSwatches, picked = $bindable() }: Props = $props()
  const { players } = $derived(scene)
  const { scores, chances } = $derived(scene.frame)
  // Read from the first frame, so that stepping never resizes the list or moves the chart.
  const canBeDrawn = $derived(item(scene.past, 0).chances.draw > 0)
  const id = $props.id()
</script>

<svelte:window onkeydown={(event) => shortcutOf(event) === 'escape' && (picked = null)} />

<ul aria-label={t('review.standing')}>
  {#each players as player, seat (player.id)}
    <li>
      <button
        class="quiet"
        aria-pressed={picked === seat}
        aria-describedby="{id}-hint"
        onclick={() => (picked = picked === seat ? null : seat)}
      >
        <span class="key">
          {#if hasSwatches}
            <svg aria-hidden="true">
              <SeatPattern id="{id}-{seat}" of={player} {seat} />
              <rect width="100%" height="100%" fill="url(#{id}-{seat})" />
            </svg>
          {/if}
          <Token of={player} size="1.5rem" />
        </span>
        <PlayerName of={player} />
        <strong>{say(item(scores, seat))}</strong>
        <span class="soft">{percent(item(chances.win, seat))}</span>
      </button>
    </li>
  {/each}
  {#if canBeDrawn}
    <li class="draw">{t('common.draw')} <span class="soft">{percent(chances.draw)}</span></li>
  {/if}
</ul>
<span id="{id}-hint" hidden>{t('charts.pickOut')}</span>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(12.5rem, 100%), 1fr));
    gap: var(--space-3xs) var(--space-2xs);
    margin-block: calc(-1 * var(--space-2xs)) calc(-1 * var(--space-xs));
  }

  button {
    justify-content: start;
    gap: var(--space-2xs);
    max-width: 100%;
    min-height: 2rem;
    padding: 0 var(--space-2xs);
    border-radius: var(--radius-m);
    font: inherit;
  }

  button[aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--well);
    box-shadow: 0 0 0 1px var(--ink);
  }

  @media (forced-colors: active) {
    button[aria-pressed='true'] {
      border: 0.2rem solid Highlight;
    }
  }

  .key {
    display: flex;
  }

  svg {
    width: 2rem;
    height: 1.5rem;
    margin-inline-end: calc(-1 * var(--space-m));
    border-radius: var(--radius-xs);
    forced-color-adjust: none;
  }

  strong,
  .soft {
    flex: none;
  }

  .soft {
    font-size: var(--text-small);
  }

  .draw {
    align-self: center;
    padding-inline: var(--space-xs);
  }
</style>
