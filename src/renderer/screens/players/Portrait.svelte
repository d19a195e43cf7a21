<script lang="ts">
  import { t } from '@shared/messages'
  import type { Player } from '@shared/model/player'
  import { STICKERS, type StickerId } from '@shared/model/stickers'
  import StickerPicture from '../../games/StickerPicture.svelte'
  import { link } from '../../state/navigation.svelte'
  import Animal from '../../ui/animals/Animal.svelte'

  const { player, stickers }: { player: Player; stickers: StickerId[] | undefined } = $props()

  const MOST_PINNED = 4
  let isGreeting = $state(false)

  // Drawn only once scrolled into view, since an animal has about a hundred shapes.
  let isSeen = $state(false)
  function untilSeen(card: HTMLElement) {
    const observer = new IntersectionObserver((entries) => {
      isSeen ||= entries.some(({ isIntersecting }) => isIntersecting)
    })
    observer.observe(card)
    return () => observer.disconnect()
  }
</script>

<a
  href={link('player', player.id)}
  onpointerenter={() => (isGreeting = true)}
  onpointerleave={() => (isGreeting = false)}
  {@attach untilSeen}
>
  <span class="figure">
    {#if isSeen}<Animal of={player} pose={isGreeting ? 'wave' : 'ready'} />{/if}
  </span>
  <span class="card">
    <bdi class="name">{player.name}</bdi>
    <span class="pinned">
      {#if isSeen && stickers}
        {#each stickers.slice(-MOST_PINNED) as id (id)}
          <StickerPicture {id} size="28%" />
        {:else}
          {#each STICKERS.slice(0, 1) as id (id)}<StickerPicture {id} size="28%" isOutline />{/each}
        {/each}{/if}
    </span>
    <span class="soft">
      {stickers
        ? t('players.stickerCount', { count: stickers.length, total: STICKERS.length })
        : ''}
    </span>
  </span>
</a>

<style>
  a {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    height: 100%;
    border-radius: var(--radius-xl);
    text-align: center;
    text-decoration: none;
  }

  .figure {
    justify-self: center;
    width: var(--figure, 72%);
    margin-block-end: var(--space-2xs);
    aspect-ratio: 3 / 4;
  }

  .card {
    display: grid;
    grid-template: 1fr auto 1lh / minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2xs);
    padding: var(--space-s) var(--space-m);
  }

  .name {
    font: 600 var(--text-xl) / calc(1.15 + var(--marks)) var(--heading);
    overflow-wrap: anywhere;
  }

  .pinned {
    display: flex;
    justify-content: center;
    aspect-ratio: 100 / 28;

    :global(svg) {
      margin-inline: -1.5%;
      rotate: -7deg;
    }

    :global(svg:nth-of-type(even)) {
      rotate: 6deg;
    }
  }
</style>
