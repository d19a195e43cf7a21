<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete'
  import { onDestroy } from 'svelte'
  import { t } from '@shared/messages'
  import { FACES } from '@shared/model/game'
  import { sumDirection } from '../state/format'
  import { digitRow } from '../ui/digitRow'
  import Face from '../ui/Face.svelte'
  import { focused } from '../ui/focus'
  import IconButton from '../ui/IconButton.svelte'
  import type { ThrowEntry } from './throwEntry.svelte'

  interface Props {
    name: string
    dice: number
    /** False while the last roll is still being shown, and so `name` and `dice` are that roll's. */
    isDue: boolean
    entry: ThrowEntry
  }
  const { name, dice, isDue, entry }: Props = $props()
  const { problem } = $derived(entry)

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    entry.submit()
  }

  // Otherwise Undo would clear hidden faces instead of undoing the last throw.
  onDestroy(() => entry.write(''))
</script>

<form class="card" {onsubmit}>
  <p class={{ problem }} id="entry-hint">
    {#key problem}{#if problem}<span role="alert">{problem.message}</span>{/if}{/key}
    {#if !problem}<span style:visibility={isDue ? undefined : 'hidden'}>
        {t('table.throwAndEnter', { name, count: dice })}
      </span>{/if}
  </p>
  <div class="row" dir={sumDirection()}>
    <div class="row" dir="ltr">
      {#each FACES as face (face)}
        <button
          type="button"
          class="quiet face"
          onclick={({ detail }) => entry.tap(face, { isRepeat: detail > 1 })}
        >
          <Face {face} size="3.4em" />
        </button>
      {/each}
    </div>
    <input
      aria-label={t('table.facesThrown')}
      aria-describedby="entry-hint"
      aria-invalid={Boolean(problem)}
      inputmode="numeric"
      autocomplete="off"
      data-digits
      style:width="{Math.max(3.5, dice * 0.85 + 1.6)}em"
      bind:value={() => entry.text, (text) => entry.write(text)}
      {@attach digitRow}
      {@attach focused}
    />
    <IconButton
      icon={Delete}
      label={t('table.rubOutFace')}
      aria-disabled={entry.isEmpty}
      onclick={() => entry.rubOut()}
    />
    <button class="primary">{t('table.enter')}</button>
  </div>
</form>

<style>
  form {
    padding: var(--em-xs) var(--em-l) var(--em-s);
    text-align: center;
  }
  p {
    margin-bottom: var(--em-2xs);
    font-weight: 700;
  }
  .row {
    flex-wrap: nowrap;
    justify-content: center;
    gap: var(--em-2xs);
  }
  .face {
    min-height: 0;
    padding: 0;
    border-radius: var(--em-m);
  }
  input {
    font: 600 var(--text-large) var(--heading);
  }
</style>
