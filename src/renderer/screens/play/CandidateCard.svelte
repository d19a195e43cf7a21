<script lang="ts">
  import Calculator from '@lucide/svelte/icons/calculator'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Plus from '@lucide/svelte/icons/plus'
  import { t } from '@shared/messages'
  import { sumLevelOf } from '@shared/model/player'
  import { lineUp } from '../../state/lineUp.svelte'
  import type { Participant } from '../../state/seating'
  import Animal from '../../ui/animals/Animal.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import PlayerName from '../../ui/PlayerName.svelte'

  interface Props {
    look: Participant
    /** The animal waves each time this is a new object. */
    wavesFor: object | undefined
    ontoggle: () => void
    onname: () => void
    onsums: () => void
    onanother: () => void
  }
  const { look, wavesFor, ontoggle, onname, onsums, onanother }: Props = $props()
  const id = $props.id()

  const { name } = $derived(look)
  const seat = $derived(lineUp.seatOf(look) + 1)
  const isChosen = $derived(seat > 0)
  const level = $derived(sumLevelOf(look))
  const reason = $derived(wavesFor)
</script>

<div class={['place', { isChosen }]}>
  <label title={name}>
    <input
      class="covering"
      type="checkbox"
      data-once
      aria-label={name}
      aria-describedby={look.computer ? id : undefined}
      checked={isChosen}
      onchange={({ currentTarget }) => {
        ontoggle()
        // A full table leaves the box as it was.
        currentTarget.checked = isChosen
      }}
    />
    <span class="body">
      {#key reason}<Animal of={look} pose={reason ? 'wave' : isChosen ? 'cheer' : 'ready'} />{/key}
    </span>
    <span class="plate" aria-hidden="true">
      {#if isChosen}<span class="seat">{t('setup.seatNumber', { seat })}</span>{/if}
      <PlayerName of={{ ...look, computer: look.computer && look.token !== 'robot' }} />
    </span>
  </label>
  <span {id} hidden>{t('setup.computer')}</span>
  <div class="tools">
    {#if isChosen}
      <IconButton icon={Pencil} label={t('setup.name', { name })} onclick={onname} />
      {#if !look.computer}
        <IconButton
          icon={Calculator}
          label={t('setup.sums', { name, level: t(`sums.${level ?? 'off'}`) })}
          data-on={level}
          onclick={onsums}
        />
      {:else if !lineUp.isFull}
        <IconButton icon={Plus} label={t('setup.anotherRobot')} data-once onclick={onanother} />
      {/if}
    {/if}
  </div>
</div>

<style>
  .place {
    --tool: max(1.6rem, 1.55em);
    --width: calc(99.9cqw / var(--columns));
    width: min(var(--width), 12em);
    padding-inline: var(--em-3xs);
  }

  label {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    border-radius: var(--em-l);
  }

  .body {
    position: relative;
    width: min(100%, (100cqh / var(--rows) - var(--tool) - 2.5em) * 0.75);
    margin-block-end: var(--em-xs);

    > :global(*) {
      transform-origin: 50% 97%;
      scale: 0.9;
      transition: scale 0.2s;
    }

    .isChosen & > :global(*) {
      scale: 1.02;
    }

    .isChosen &::before {
      position: absolute;
      inset: 87% 2% -4%;
      border-radius: 50%;
      background: light-dark(#fff6c2, #f3e6a088);
      content: '';
    }
  }

  label:hover .body > :global(*) {
    rotate: -2deg;
  }

  .plate {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: min(100%, 5.6em);
    max-width: 100%;
    height: 1.8em;
    padding-inline: var(--em-s);
    border: 1px solid transparent;
    border-radius: var(--em-l);
    background: var(--card);
    box-shadow: 0 0.15em 0 #0002;
    font: 600 var(--text-same) var(--heading);

    .isChosen & {
      background: var(--ink);
      color: var(--paper);
    }
  }

  .seat {
    position: absolute;
    inset-block-start: -1em;
    inset-inline-start: -0.2em;
    display: grid;
    place-content: center;
    width: 1.5em;
    height: 1.5em;
    border: 1px solid transparent;
    border-radius: 50%;
    background: var(--action);
    color: var(--on-action);
    font-size: var(--text-small);
  }

  .tools {
    display: flex;
    justify-content: center;
    gap: var(--em-xs);
    height: var(--tool);
    margin-block-start: var(--em-2xs);

    > :global(button.icon) {
      width: var(--tool);
      min-height: 0;
      border-radius: 50%;
      background: var(--card);
    }

    > :global(button.icon[data-on]) {
      border: 0.12em solid;
      background: var(--action);
      color: var(--on-action);
    }

    :global(svg) {
      width: 58%;
      height: 58%;
    }
  }

  @media (forced-colors: active) {
    .isChosen .plate {
      outline: 0.2rem solid Highlight;
    }
  }
</style>
