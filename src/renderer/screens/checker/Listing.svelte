<script lang="ts">
  import { t } from '@shared/messages'
  import type { PlayedGame, ShownLegend } from '@shared/model/checker'
  import Dialog from '../../ui/Dialog.svelte'
  import Lines from './Lines.svelte'
  import Question from './Question.svelte'
  import { piecesOf } from './text'

  /** An output, with each number coloured by what it was read as. Pressing one changes that. */
  interface Props {
    text: string
    legend?: ShownLegend
    findings?: PlayedGame['findings']
  }
  const { text, legend, findings }: Props = $props()

  type Entry = ShownLegend['entries'][number]

  let lines = $state<Lines>()
  let pressed = $state.raw<Entry>()
  const { entries, places } = $derived(legend ?? { entries: [], places: [] })
  const byLine = $derived(Map.groupBy(places, ([line]) => line))
  /** The keyboard stops once at each kind of number, and not at hundreds. */
  const firsts = $derived(
    new Set(new Map(places.toReversed().map((place) => [place[3], place])).values()),
  )
  const roleOf = ({ role, isSure }: Entry) => (isSure ? role : 'unsure')
  const roles = $derived([...new Set(entries.map(roleOf))].filter((role) => role !== 'nothing'))

  export const reveal = (line: number) => lines?.reveal(line)
  export const show = (line: number) => lines?.show(line)
</script>

{#if entries.length > 0}
  <p class="key">
    {#each roles as role (role)}<span data-role={role}>{t('checker.role', { role })}</span>{/each}
    <small class="soft">{t('checker.pressHint')}</small>
  </p>
{/if}
<Lines {text} {findings} label={t('checker.listing')} bind:this={lines}>
  {#snippet line(number, printed)}
    {const marked = $derived(byLine.get(number) ?? [])}
    {#each piecesOf( printed, marked.map(([, start, end]) => ({ start, end })) ) as piece, at (at)}
      {const place = $derived(at % 2 ? marked[(at - 1) / 2] : undefined)}
      {const entry = $derived(place && entries[place[3]])}
      {#if place && entry}
        {const name = $derived(t('checker.role', { role: roleOf(entry) }))}
        <button
          class="quiet"
          data-role={roleOf(entry)}
          title={name}
          aria-label={t('checker.readAs', { printed: piece, role: name })}
          tabindex={firsts.has(place) ? 0 : -1}
          onclick={() => (pressed = entry)}
        >
          {piece}
        </button>
      {:else}{piece}{/if}
    {/each}
  {/snippet}
</Lines>

{#if pressed}
  <Dialog title={t('checker.correct')} onclose={() => (pressed = undefined)}>
    <Question
      question={pressed}
      current={pressed.isSure ? pressed.role : undefined}
      onanswer={() => (pressed = undefined)}
    />
    <p class="soft">{t('checker.correctDetail')}</p>
  </Dialog>
{/if}

<style>
  .key {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: var(--space-2xs);
    font-size: var(--text-s);
  }

  [data-role] {
    min-width: 1.5rem;
    min-height: 1.5rem;
    padding: 0 var(--em-2xs);
    border: 0;
    border-radius: var(--radius-s);
    font: inherit;
    white-space: pre-wrap;

    &,
    &:hover {
      background: color-mix(in srgb, var(--colour) 22%, var(--card));
    }
  }

  [data-role='roll'] {
    --colour: var(--duck);
  }
  [data-role='second'],
  [data-role='rollScore'] {
    --colour: var(--fox);
  }
  [data-role='otherDice'] {
    --colour: var(--bear);
  }
  [data-role='turnScore'] {
    --colour: var(--frog);
  }
  [data-role='total'],
  [data-role='space'] {
    --colour: var(--cat);
  }
  [data-role='result'] {
    --colour: var(--pig);
  }
  [data-role='nothing'] {
    text-decoration: underline dotted;
  }
  [data-role='unsure'] {
    --colour: var(--action-edge);
    border: 0.12rem dashed var(--action-edge);
  }
</style>
