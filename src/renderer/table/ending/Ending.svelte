<script lang="ts">
  import { item } from '@shared/lists'
  import { say, t } from '@shared/messages'
  import type { Ending } from '@shared/model/stickers'
  import type { Scene } from '../../games/view'
  import { link } from '../../state/navigation.svelte'
  import Actor from '../../ui/animals/Actor.svelte'
  import PlayerName from '../../ui/PlayerName.svelte'
  import Star from '../../ui/Star.svelte'
  import Confetti from './Confetti.svelte'
  import NewStickers from './NewStickers.svelte'

  const {
    scene,
    ending,
    showsHighlights = true,
  }: { scene: Scene; ending?: Ending; showsHighlights?: boolean } = $props()
  const { players, frame, tempo } = $derived(scene)
  const winners = $derived(frame.winners ?? [])
</script>

{#if tempo > 0}<Confetti />{/if}
<ol class={['everyone', { crowded: players.length > 3 }]} aria-label={t('table.scores')}>
  {#each players as player, seat (player.id)}
    {const hasWon = $derived(winners.includes(seat))}
    {const highlight = $derived(ending?.highlights[seat])}
    {const stickers = $derived(player.computer ? [] : (ending?.newStickers[seat] ?? []))}
    <li>
      <div class="room">
        <div class="animal">
          <Actor of={player} pose={hasWon ? 'cheer' : 'clap'} crowned={hasWon} {tempo} />
        </div>
        {#if stickers.length > 0}<NewStickers {stickers} href={link('player', player.id)} />{/if}
      </div>
      <div class="card">
        <span class="name"><PlayerName of={player} /></span>
        <strong>{say(item(frame.scores, seat))}</strong>
        {#if showsHighlights}<p>
            {#if highlight}<Star />{say(highlight)}{/if}
          </p>{/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  .everyone {
    --overhang: -0.55;
    display: flex;
    justify-content: center;
    gap: clamp(0.5em, 6cqw, 5em);
    height: 100%;
    padding: var(--em-l) var(--em-xl) var(--em-2xs);
  }

  li {
    position: relative;
    display: grid;
    flex: 0 1 22em;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--em-xs);
    min-width: 0;
  }

  .room {
    container-type: size;
    position: relative;
    display: grid;
    place-content: end center;
  }
  .animal {
    width: min(90cqw, 72cqh);
  }

  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: start;
    align-items: center;
    gap: var(--em-3xs) var(--em-s);
    padding: var(--em-s) var(--em-l);
    border-radius: calc(1.3 * var(--em-l));
    box-shadow: 0 0.2em 0 #0002;
    font: 600 var(--text-same) var(--heading);
  }

  .name {
    display: flex;
    font-size: var(--text-huge);
  }
  strong {
    font-size: var(--text-giant);
    font-weight: 600;
    line-height: 1.1;
  }

  p {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: var(--em-xs);
    min-height: 2.4em;
    color: var(--soft-ink);
    font: 700 var(--text-large) / calc(1.2 + var(--marks)) var(--text);
  }

  .crowded {
    --overhang: 0;
    gap: var(--em-s);
  }
  .crowded .card {
    padding-inline: var(--em-m);
    font-size: var(--text-small);
  }
  .crowded .name {
    font-size: var(--text-large);
  }
  .crowded strong {
    font-size: var(--text-huge);
  }
  .crowded p {
    min-height: 3.6em;
  }

  @container (aspect-ratio < 1.15) {
    .crowded {
      display: grid;
      grid-auto-rows: minmax(0, 1fr);
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
</style>
