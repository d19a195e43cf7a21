<script lang="ts">
  import { t } from '@shared/messages'
  import type { Hat } from '@shared/model/player'
  import { hatUnlockedBy, type Medal, type StickerId } from '@shared/model/stickers'
  import StickerPicture from '../../games/StickerPicture.svelte'
  import { stickerName } from '../../games/stickers'
  import { link } from '../../state/navigation.svelte'
  import type { Participant } from '../../state/seating'
  import HatPicture from '../../ui/animals/HatPicture.svelte'

  interface Props {
    player: Participant
    stickers: StickerId[]
    medals: { id: StickerId; medal: Medal }[]
    /** How many there is room to name. The rest are in the book. */
    room: number
    onhat: (hat: Hat) => void
  }
  const { player, stickers, medals, room, onhat }: Props = $props()

  const prizes: { id: StickerId; medal?: Medal }[] = $derived([
    ...stickers.map((id) => ({ id })),
    ...medals,
  ])
  const hats = $derived(new Set(stickers.flatMap((id) => hatUnlockedBy(id) ?? [])))
  const news = $derived(
    stickers.length > 0
      ? t('ending.newStickers', { count: stickers.length })
      : t('ending.newMedal', { medal: medals[0]?.medal ?? 'silver' }),
  )
</script>

<a href={link('player', player.id)}>
  <strong>{news}</strong>
  {#each prizes as { id, medal }, place (place)}
    <span class={place < room ? 'prize' : 'unseen'} style:--place={place}>
      <StickerPicture {id} {medal} size="var(--size)" /><span>{stickerName(id)}</span>
    </span>
  {/each}
</a>
<div class="hats">
  {#each hats as hat (hat)}
    {const label = $derived(t('ending.wearHat', { name: player.name, hat: t(`hat.${hat}`) }))}
    <button
      aria-label={label}
      title={label}
      aria-pressed={player.hat === hat}
      onclick={() => onhat(hat)}
    >
      <HatPicture {hat} size="85%" />
    </button>
  {/each}
</div>

<style>
  a,
  .hats {
    --size: clamp(2em, min(19cqw, 20cqh), 4.6em);
    position: absolute;
    display: grid;
    gap: var(--em-2xs);
  }

  a {
    inset-block-end: 0;
    inset-inline-start: 0;
    justify-items: start;
    max-width: max(46%, min(100%, 10.5em));
    border-radius: var(--em-l);
    font: 600 clamp(0.85em, 4.6cqw, 1.05em) / calc(1.1 + var(--marks)) var(--heading);
    text-decoration: none;
  }

  strong {
    padding: var(--em-3xs) var(--em-s);
    border-radius: var(--em-l);
    background: #33261a;
    color: #fff;
    font-weight: inherit;
  }

  .prize {
    display: flex;
    align-items: center;
    gap: var(--em-2xs);
    padding-inline-end: var(--em-s);
    border-radius: var(--radius-pill);
    background: var(--card);
    animation: stick calc(var(--tempo) * 450ms) calc(var(--tempo) * (500ms + var(--place) * 250ms))
      ease-out backwards;
  }

  .hats {
    /* Level with the animal's head. */
    inset-block-start: max(0px, 100cqh - 120cqw - var(--size));
    inset-inline-end: 0;
  }

  button {
    width: max(2.5rem, var(--size));
    height: max(2.5rem, var(--size));
    padding: 0;
    border: 0.2em solid var(--action);
    border-radius: 50%;
    background: var(--card);
  }

  button[aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--action);
  }

  /* With no room beside the animal, the stickers go over its head and the hats by its feet. */
  @container (aspect-ratio < 0.7) {
    a {
      inset-block-end: min(116cqw, 100cqh - 5em);
    }
    .hats {
      inset: auto 0 0;
      grid-auto-flow: column;
      justify-content: space-between;
    }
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
