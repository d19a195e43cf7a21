<script lang="ts">
  import { KINDS } from '@shared/games'
  import { t } from '@shared/messages'
  import {
    hatUnlockedBy,
    medalFor,
    MEDALS,
    stickersOf,
    type EarnedSticker,
  } from '@shared/model/stickers'
  import StickerPicture from '../../games/StickerPicture.svelte'
  import { howToEarn, stickerName } from '../../games/stickers'
  import { linkToThrow } from '../../state/navigation.svelte'
  import HatPicture from '../../ui/animals/HatPicture.svelte'

  const { book }: { book: EarnedSticker[] } = $props()
</script>

<div class="card stack">
  {#each KINDS as kind (kind)}
    <h2>{t(`${kind}.title`)}</h2>
    <ul class="stickers">
      {#each stickersOf(kind) as id (id)}
        {const earned = $derived(book.find((earned) => earned.id === id))}
        {const times = $derived(earned?.times ?? 0)}
        {const medal = $derived(medalFor(times))}
        {const hat = $derived(hatUnlockedBy(id))}
        <li>
          <svelte:element
            this={earned ? 'a' : 'div'}
            class="place"
            href={earned && linkToThrow(earned.gameId, earned.at)}
          >
            <span class="picture">
              <StickerPicture {id} size="100%" isOutline={!earned} {medal} />
              {#if times > 1}<b aria-hidden="true">{t('players.timesBadge', { times })}</b>{/if}
              {#if hat}<span class="hat"><HatPicture {hat} size="2.3rem" /></span>{/if}
            </span>
            <strong>{stickerName(id)}</strong>
            <span class="soft">{howToEarn(id)}</span>
            <span class="unseen">
              {earned
                ? t('players.timesEarned', { times, medal: medal ?? 'none' })
                : t('players.notEarned')}
            </span>
          </svelte:element>
        </li>
      {/each}
    </ul>
  {/each}
  <p class="soft">{t('players.aboutMedals', MEDALS)}</p>
</div>

<style>
  .card {
    background: var(--paper);
  }

  .stickers {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.8rem, 1fr));
    gap: var(--space-s) var(--space-2xs);
  }

  .place {
    display: grid;
    justify-items: center;
    border-radius: var(--radius-m);
    text-align: center;
    text-decoration: none;
  }

  .picture {
    position: relative;
    width: 6.2rem;
  }

  a .picture {
    rotate: -4deg;
    transition: scale 0.15s;
  }

  li:nth-child(even) a .picture {
    rotate: 4deg;
  }

  a:is(:hover, :focus-visible) .picture {
    scale: 1.1;
  }

  .hat {
    position: absolute;
    inset-block-start: -0.4rem;
    inset-inline-end: -0.5rem;
    rotate: 28deg;
  }

  b {
    position: absolute;
    inset-block-end: 0;
    inset-inline-end: -0.3rem;
    padding-inline: var(--space-xs);
    border-radius: var(--radius-pill);
    background: var(--ink);
    color: var(--paper);
    font: 600 var(--text-s) var(--heading);
  }

  strong {
    font: 600 var(--text-m) var(--heading);
  }

  .soft {
    font-size: var(--text-xs);
    line-height: calc(1.2 + var(--marks));
  }
</style>
