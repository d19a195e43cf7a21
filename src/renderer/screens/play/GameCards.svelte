<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import { KINDS } from '@shared/games'
  import { t } from '@shared/messages'
  import { POSTERS } from '../../games/posters'
  import { chosen } from '../../games/variants.svelte'
  import { voice } from '../../ui/voice.svelte'
</script>

<fieldset>
  <legend class="unseen">{t('setup.game')}</legend>
  {#each KINDS as kind (kind)}
    {const Poster = POSTERS[kind]}
    <label class="card" title={t(`${kind}.blurb`)}>
      <input
        class="covering"
        type="radio"
        name="game"
        value={kind}
        bind:group={chosen.kind}
        onchange={() => voice.say(t(`${kind}.title`))}
      />
      <span class="poster" aria-hidden="true"><Poster /></span>
      <span class="title">{t(`${kind}.title`)}</span>
      {#if chosen.kind === kind}<span class="tick"><Check strokeWidth={3.5} /></span>{/if}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    justify-content: center;
    gap: var(--em-xl);
  }

  label {
    position: relative;
    display: grid;
    align-content: start;
    width: min(45cqw, 50cqh);
    padding: var(--em-s) var(--em-s) var(--em-2xs);
    border-radius: calc(1.2 * var(--em-l));
    transition: scale 0.15s;

    &:not(:has(:checked)) {
      scale: 0.94;
    }
  }

  :checked {
    border: 0.22em solid var(--ink);
  }

  .poster {
    border-radius: var(--em-m);
    background: linear-gradient(var(--sky) 34%, var(--grass) 0, var(--near-grass));
    forced-color-adjust: none;
  }

  .title {
    padding: var(--em-2xs);
    font: 600 var(--text-large) var(--heading);
    text-align: center;
  }

  .tick {
    position: absolute;
    z-index: 2;
    inset-block-start: -0.4em;
    inset-inline-start: -0.4em;
    display: flex;
    padding: var(--em-2xs);
    border: 1px solid transparent;
    border-radius: 50%;
    background: var(--ink);
    color: var(--paper);
    pointer-events: none;
  }

  @container field (height < 28rem) {
    label {
      grid-template-columns: 36cqh 1fr;
      align-items: center;
      width: 42cqw;
      padding: var(--em-xs);
    }
  }
</style>
