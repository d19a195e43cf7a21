<script lang="ts">
  import { t } from '@shared/messages'
  import { hatUnlockedBy, type StickerId } from '@shared/model/stickers'
  import StickerPicture from '../../games/StickerPicture.svelte'
  import { stickerName } from '../../games/stickers'
  import HatPicture from '../../ui/animals/HatPicture.svelte'

  const MOST_SHOWN = 3

  const { stickers, href }: { stickers: StickerId[]; href: string } = $props()
  /** The hat sits on the last sticker, so one that brings a hat goes there. */
  const shown = $derived(
    stickers
      .toSorted((one, other) => Number(!hatUnlockedBy(other)) - Number(!hatUnlockedBy(one)))
      .slice(-MOST_SHOWN),
  )
  const hat = $derived(shown.map(hatUnlockedBy).at(-1))
</script>

<a {href}>
  <span class="label">{t('ending.newStickers', { count: stickers.length })}</span>
  <span class="pile">
    {#each shown as id, index (id)}
      <span title={stickerName(id)} style:--place={index}>
        <StickerPicture {id} size="var(--size)" /><span class="unseen">{stickerName(id)}</span>
      </span>
    {/each}
    {#if hat}
      <span class="hat" title={t('ending.newHat')} style:--place={MOST_SHOWN}>
        <HatPicture {hat} size="calc(var(--size) * 0.9)" /><span class="unseen">
          {t('ending.newHat')}
        </span>
      </span>
    {/if}
  </span>
</a>

<style>
  a {
    --size: clamp(2.4em, min(28cqw, 24cqh), 6.4em);
    position: absolute;
    inset-inline-start: max(var(--overhang) * var(--size), 50% - 36cqh - var(--size));
    bottom: 0;
    display: grid;
    justify-items: start;
    gap: var(--em-2xs);
    border-radius: var(--em-l);
    text-decoration: none;
  }

  .label {
    z-index: 1;
    order: 1;
    margin-top: calc(-1 * var(--em-s));
    padding: var(--em-3xs) var(--em-s);
    border-radius: var(--em-l);
    background: #33261a;
    color: #fff;
    font: 600 clamp(0.8em, 6cqw, 1.1em) var(--heading);
    white-space: nowrap;
  }

  .pile {
    position: relative;
    display: grid;
  }

  .pile > span {
    display: flex;
    rotate: calc(var(--place) * 9deg - 8deg);
    animation: stick calc(var(--tempo) * 450ms) calc(var(--tempo) * (500ms + var(--place) * 250ms))
      ease-out backwards;
  }

  .pile > span + span {
    margin-top: calc(var(--size) * -0.22);
  }
  .hat {
    position: absolute;
    inset-inline-end: calc(var(--size) * -0.6);
    bottom: 0;
  }

  @keyframes stick {
    from {
      scale: 0;
    }
    70% {
      scale: 1.2;
    }
  }
</style>
