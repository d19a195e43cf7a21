<script lang="ts">
  import Chart from '@lucide/svelte/icons/chart-column'
  import Pencil from '@lucide/svelte/icons/pencil'
  import { onMount } from 'svelte'
  import { t } from '@shared/messages'
  import { groupOf } from '@shared/model/group'
  import { askingSums, sumLevelOf, type SumLevel } from '@shared/model/player'
  import { STICKERS } from '@shared/model/stickers'
  import { bridge } from '../../state/bridge'
  import { link } from '../../state/navigation.svelte'
  import { liveQuery } from '../../state/query.svelte'
  import { saved } from '../../state/saved.svelte'
  import Animal from '../../ui/animals/Animal.svelte'
  import SumLevelChoice from '../../ui/SumLevelChoice.svelte'
  import BackLink from '../../ui/BackLink.svelte'
  import EditPlayer from './EditPlayer.svelte'
  import HatPicker from './HatPicker.svelte'
  import FieldPage from './FieldPage.svelte'
  import ProfileActions from './ProfileActions.svelte'
  import StickerBook from './StickerBook.svelte'

  const { id: playerId }: { id: string } = $props()

  const player = $derived(saved.player(playerId))
  onMount(() => player && saved.showGroup(groupOf(player)))
  const book = liveQuery(() => bridge.stickerBook({ playerId }))
  let isEditing = $state(false)

  const askSums = (sumLevel: SumLevel | null) => saved.changePlayer(playerId, askingSums(sumLevel))
</script>

{#if !player}
  <div class="page"><h1>{t('players.gone')}</h1></div>
{:else if book.value}
  <FieldPage>
    <div class="profile">
      <div class="owner">
        <span class="back">
          <BackLink href={link('players')} label={t('players.backToPlayers')} />
        </span>
        <div class="figure">
          {#key player.hat}<Animal of={player} pose={player.hat ? 'cheer' : 'wave'} />{/key}
        </div>
        <div class="card stack">
          <div class="name">
            <h1><bdi>{player.name}</bdi></h1>
            <p class="soft">
              {t('players.stickerCount', { count: book.value.length, total: STICKERS.length })}
            </p>
          </div>
          <HatPicker {player} book={book.value} />
        </div>
      </div>

      <StickerBook book={book.value} />

      <div class="card stack options">
        <div class="row">
          <button onclick={() => (isEditing = true)}>
            <Pencil />
            {t('players.nameAndAnimal')}
          </button>
          <a class="button" href={link('records', playerId)}><Chart /> {t('players.records')}</a>
        </div>
        {#if !player.computer}<SumLevelChoice bind:level={() => sumLevelOf(player), askSums} />{/if}
        {#if !player.computer && (saved.hasClasses || player.guest !== undefined)}
          <label class="check">
            <input
              type="checkbox"
              bind:checked={() => player.guest, (guest) => saved.changePlayer(playerId, { guest })}
            />
            <strong>{t('players.isGuest')}</strong>
          </label>
        {/if}
        <div class="row">
          <label class="check">
            <input
              type="checkbox"
              bind:checked={
                () => player.computer, (computer) => saved.changePlayer(playerId, { computer })
              }
            />
            <strong>{t('players.computer')}</strong>
          </label>
          <ProfileActions {player} />
        </div>
      </div>
    </div>
  </FieldPage>
  {#if isEditing}<EditPlayer {player} onclose={() => (isEditing = false)} />{/if}
{/if}

<style>
  .profile {
    display: grid;
    grid-template-columns: 16rem minmax(0, 1fr);
    align-items: start;
    gap: var(--space-m);
  }

  .owner {
    position: sticky;
    inset-block-start: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-row: span 2;
    gap: var(--space-s);
  }

  .back {
    position: absolute;
    z-index: 1;
  }

  .figure {
    justify-self: center;
    width: min(14rem, 32cqh);
    /* Room to jump, in the tallest hat. */
    padding-block-start: var(--space-3xl);
  }

  .name {
    text-align: center;
  }

  .check {
    flex: 1 1 11rem;
  }

  @container app (width < 46rem) {
    .profile {
      grid-template-columns: minmax(0, 1fr);
    }

    .owner {
      position: relative;
      grid-template-columns: 8rem minmax(0, 1fr);
      grid-row: auto;
      align-items: end;
    }

    .back {
      inset-block-start: 0;
    }

    .figure {
      width: 100%;
    }
  }
</style>
