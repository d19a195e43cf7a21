<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban'
  import Lock from '@lucide/svelte/icons/lock'
  import { t } from '@shared/messages'
  import { HATS, type Hat, type Player } from '@shared/model/player'
  import { hatUnlockedBy, stickersUnlocking, type EarnedSticker } from '@shared/model/stickers'
  import { stickerName } from '../../games/stickers'
  import { saved } from '../../state/saved.svelte'
  import HatPicture from '../../ui/animals/HatPicture.svelte'

  const { player, book }: { player: Player; book: EarnedSticker[] } = $props()
  const name = $props.id()

  const isLocked = (hat: Hat | null) =>
    hat !== null && !book.some(({ id }) => hatUnlockedBy(id) === hat)

  function labelOf(hat: Hat | null): string {
    if (!hat) return t('players.noHat')
    if (!isLocked(hat)) return t(`hat.${hat}`)
    const sticker = { anyOf: stickersUnlocking(hat).map(stickerName) }
    return t('players.lockedHat', { hat: t(`hat.${hat}`), sticker })
  }
</script>

<fieldset>
  <legend class="unseen">{t('players.hat')}</legend>
  {#each [null, ...HATS] as hat (hat)}
    <label title={labelOf(hat)}>
      <input
        class="covering"
        type="radio"
        {name}
        aria-label={labelOf(hat)}
        disabled={isLocked(hat)}
        checked={hat === (player.hat ?? null)}
        onchange={() => saved.changePlayer(player.id, { hat })}
      />
      {#if hat}<span class="hat"><HatPicture {hat} size="2.9rem" /></span>{:else}<Ban />{/if}
      {#if isLocked(hat)}<span class="lock"><Lock /></span>{/if}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3rem, 1fr));
    gap: var(--space-2xs);
  }

  label {
    position: relative;
    display: grid;
    place-items: center;
    height: 3.2rem;
    border-radius: var(--radius-m);
    background: light-dark(var(--well), #5b5045);

    &:has(:checked) {
      outline: 0.18rem solid var(--ink);
      outline-offset: -0.18rem;
      background: var(--action);
      color: var(--on-action);
    }
  }

  :disabled {
    cursor: default;

    ~ .hat {
      opacity: 0.35;
      filter: grayscale(1);
    }
  }

  .lock {
    position: absolute;
    inset-block-end: 0;
    inset-inline-end: 0.2rem;
    font-size: var(--text-2xs);
  }
</style>
