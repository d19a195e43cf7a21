<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye'
  import Play from '@lucide/svelte/icons/play'
  import Sliders from '@lucide/svelte/icons/sliders-horizontal'
  import Trophy from '@lucide/svelte/icons/trophy'
  import { t } from '@shared/messages'
  import { chosen } from '../../games/variants.svelte'
  import { link, navigation } from '../../state/navigation.svelte'
  import ReadAloud from '../../ui/ReadAloud.svelte'
  import { options } from './options.svelte'

  /** Play submits the form that these are in. */
  const { onoptions }: { onoptions: () => void } = $props()
</script>

<div class="buttons">
  <div class="side">
    <ReadAloud />
    <button type="button" onclick={() => navigation.go('demo')}>
      <Eye />{t('setup.showMe')}
    </button>
  </div>
  <button class="primary big" aria-label={t('setup.playGame', { game: t(`${chosen.kind}.title`) })}>
    <Play fill="currentColor" />{t('setup.play')}
  </button>
  <div class="side">
    <button type="button" class="options" onclick={onoptions}>
      <Sliders />{t('setup.options')}
      {#if !options.areUsual}<span class="tag">{t('setup.optionsChanged')}</span>{/if}
    </button>
    <a
      class="button icon"
      href={link('knockout')}
      aria-label={t('knockout.title')}
      title={t('knockout.title')}
    >
      <Trophy />
    </a>
  </div>
</div>

<style>
  .buttons {
    --big: 1.65em;
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: var(--em-s) var(--em-l);
  }

  .side {
    display: flex;
    align-items: center;
    gap: var(--em-s);

    &:first-child {
      justify-content: end;
    }

    > button {
      min-height: max(2.5rem, 2.6em);
    }
  }

  .icon {
    width: max(2.5rem, 2.6em);
    aspect-ratio: 1;
    border-radius: 50%;
  }

  .big {
    min-width: 7em;
  }

  .options {
    position: relative;
  }

  .tag {
    position: absolute;
    inset-block-start: -1.05em;
    inset-inline-end: -0.5em;
    background: var(--ink);
    color: var(--paper);
  }

  @container field (aspect-ratio < 1) {
    .buttons {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
    }

    .big {
      flex-basis: 70%;
      order: -1;
      margin-inline: 15%;
    }
  }
</style>
