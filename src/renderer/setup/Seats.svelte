<script lang="ts">
  import Up from '@lucide/svelte/icons/arrow-up'
  import Bot from '@lucide/svelte/icons/bot'
  import Plus from '@lucide/svelte/icons/plus'
  import X from '@lucide/svelte/icons/x'
  import { tick } from 'svelte'
  import { SEATS } from '@shared/game'
  import TokenChoice from '../ui/TokenChoice.svelte'
  import { saved } from '../state/saved.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import PlayerName from '../ui/PlayerName.svelte'
  import Token from '../ui/Token.svelte'
  import { occupantOf, profileFor, type LineUp, type Seat } from './lineUp.svelte'
  import type { Token as TokenName } from '@shared/player'
  import { t } from '@shared/messages'

  const BENCH_SHOWN = 8

  const { lineUp }: { lineUp: LineUp } = $props()
  let list = $state<HTMLElement>()
  let choosingFor = $state<Seat | null>(null)

  /** The pressed button may go away with the change, so a name field takes the focus. */
  async function change(work: () => void, seat = -1) {
    work()
    await tick()
    const fields = [...(list?.querySelectorAll('input') ?? [])]
    ;(fields.find(({ value }) => value === '') ?? fields.at(seat) ?? fields.at(-1))?.focus()
  }

  function chooseToken(seat: Seat, token: TokenName) {
    const profile = profileFor(seat)
    if (profile) void saved.changePlayer(profile.id, { token })
    else seat.token = token
  }
</script>

<ol class="seats" bind:this={list}>
  {#each lineUp.seats as seat, index (seat.key)}
    {const player = $derived(occupantOf(seat))}
    {const label = $derived(t('setup.seat', { seat: index + 1 }))}
    <li>
      <button
        type="button"
        class="quiet token"
        aria-label={t('setup.tokenOf', { seat: index + 1, token: player.token })}
        disabled={player.computer}
        onclick={() => (choosingFor = seat)}
      >
        <Token of={player} size="2.9rem" />
      </button>
      <input
        aria-label={label}
        placeholder={t('setup.nameOf', { seat: index + 1 })}
        autocomplete="off"
        dir="auto"
        bind:value={seat.name}
      />
      {#if player.computer}<span class="tag">{t('setup.computer')}</span>{/if}
      <IconButton
        icon={Up}
        label={t('setup.moveEarlier', { seat: index + 1 })}
        disabled={index === 0}
        onclick={() => change(() => lineUp.moveUp(index), index - 1)}
      />
      <IconButton
        icon={X}
        label={t('setup.remove', { seat: index + 1 })}
        data-once
        onclick={() => change(() => lineUp.remove(index), index)}
      />
    </li>
  {/each}
</ol>

{#if lineUp.hasRoom}
  <div class="row">
    {#each lineUp.bench
      .filter(({ computer }) => !computer)
      .slice(0, BENCH_SHOWN) as player (player.id)}
      <button
        type="button"
        class="bench"
        aria-label={t('setup.seatPlayer', player)}
        onclick={() => change(() => lineUp.add(player))}
      >
        <Token of={player} size="1.7rem" /><PlayerName of={player} />
      </button>
    {/each}
    {#if lineUp.seats.length < SEATS.max}
      <button type="button" onclick={() => change(() => lineUp.addEmptySeat())}>
        <Plus />
        {t('setup.addPlayer')}
      </button>
    {/if}
    <button type="button" onclick={() => change(() => lineUp.addComputer())}>
      <Bot />
      {t('setup.addComputer')}
    </button>
  </div>
{/if}

{#if choosingFor}
  {const seat = $derived(choosingFor)}
  <Dialog title={t('setup.chooseToken')} onclose={() => (choosingFor = null)}>
    <TokenChoice bind:token={() => occupantOf(seat).token, (token) => chooseToken(seat, token)} />
    {#snippet actions()}<button type="button" class="primary" onclick={() => (choosingFor = null)}>
        {t('common.done')}
      </button>{/snippet}
  </Dialog>
{/if}

<style>
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: 0.4rem 1.5rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.2rem;
  }

  .token {
    margin-inline-end: 0.3rem;
    padding: 0;
    border-radius: 50%;
    opacity: 1;
  }

  input {
    flex: 1;
    width: 0;
    font: 500 1.2rem var(--heading);
  }

  .bench {
    max-width: 12rem;
    padding-inline-start: 0.4rem;
  }
</style>
