<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity'
  import { item } from '@shared/lists'
  import { say, t } from '@shared/messages'
  import type { Hat } from '@shared/model/player'
  import type { Ending } from '@shared/model/stickers'
  import type { Scene } from '../../games/view'
  import { viewOf } from '../../games/views'
  import { saved } from '../../state/saved.svelte'
  import type { Participant } from '../../state/seating'
  import Actor from '../../ui/animals/Actor.svelte'
  import PlayerName from '../../ui/PlayerName.svelte'
  import Star from '../../ui/Star.svelte'
  import Confetti from './Confetti.svelte'
  import Prizes from './Prizes.svelte'

  const {
    scene,
    ending,
    showsHighlights = true,
  }: { scene: Scene; ending?: Ending; showsHighlights?: boolean } = $props()
  const { players, frame, tempo } = $derived(scene)
  const winners = $derived(frame.winners ?? [])
  const { Pile } = $derived(viewOf(scene.game.kind))

  /** What those who are trying a new hat wore before. A winner swaps the crown for it. */
  const hatsBefore = new SvelteMap<string, Hat | null>()

  function toggleHat({ id, hat: worn = null }: Participant, hat: Hat) {
    const before = hatsBefore.has(id) ? hatsBefore.get(id) : worn === hat ? null : worn
    if (worn === hat) hatsBefore.delete(id)
    else hatsBefore.set(id, before ?? null)
    void saved.changePlayer(id, { hat: worn === hat ? before : hat })
  }
</script>

{#if tempo > 0}<Confetti />{/if}
<ol class={['everyone', { crowded: players.length > 3 }]} aria-label={t('table.scores')}>
  {#each players as player, seat (player.id)}
    {const hasWon = $derived(winners.includes(seat))}
    {const highlight = $derived(ending?.highlights[seat])}
    {const stickers = $derived(ending?.newStickers[seat] ?? [])}
    {const medals = $derived(ending?.newMedals[seat] ?? [])}
    {const hasPrizes = $derived(!player.computer && stickers.length + medals.length > 0)}
    <li>
      <div class={['room', { hasPrizes }]}>
        <div class="animal">
          <Actor
            of={player}
            pose={hasWon ? 'cheer' : 'clap'}
            crowned={hasWon && !hatsBefore.has(player.id)}
            {tempo}
          />
        </div>
        {#if hasPrizes}<Prizes
            {player}
            {stickers}
            {medals}
            room={players.length > 3 ? 2 : 3}
            onhat={(hat) => toggleHat(player, hat)}
          />{/if}
      </div>
      <div class="card">
        <span class="name"><PlayerName of={player} /></span>
        <strong>{say(item(frame.scores, seat))}</strong>
        {#if showsHighlights && Pile}<div class="pile">
            <Pile scores={frame.scores} {seat} />
          </div>{/if}
        {#if showsHighlights}<p>
            {#if highlight}{#if item(frame.scores, seat) > 0}<Star />{/if}{say(highlight)}{/if}
          </p>{/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  .everyone {
    display: flex;
    justify-content: center;
    gap: clamp(0.5em, 3cqw, 5em);
    height: 100%;
    padding: var(--em-l) var(--em-xl) var(--em-2xs);
  }

  li {
    position: relative;
    display: grid;
    flex: 0 1 25em;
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
  /* It steps aside for its stickers, as far as there is room. */
  .hasPrizes .animal {
    margin-inline-start: clamp(0px, 88cqw - 72cqh, 34cqw);
  }
  .pile {
    grid-column: 1 / -1;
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
