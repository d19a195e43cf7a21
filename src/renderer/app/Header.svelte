<script lang="ts">
  import Help from '@lucide/svelte/icons/circle-question-mark'
  import Printer from '@lucide/svelte/icons/printer'
  import Cog from '@lucide/svelte/icons/settings'
  import Loud from '@lucide/svelte/icons/volume-2'
  import Quiet from '@lucide/svelte/icons/volume-x'
  import { t } from '@shared/messages'
  import IconButton from '../ui/IconButton.svelte'
  import { link, navigation, type Screen } from '../state/navigation.svelte'
  import { currentOffer } from '../state/printing.svelte'
  import { saved } from '../state/saved.svelte'
  import GroupSwitcher from './GroupSwitcher.svelte'

  const TABS: { label: string; screens: [Screen, ...Screen[]] }[] = [
    { label: t('app.play'), screens: ['play', 'game', 'demo', 'knockout'] },
    {
      label: t('history.title'),
      screens: ['history', 'review', 'standings', 'records', 'deleted'],
    },
    { label: t('players.title'), screens: ['players', 'player', 'meadow'] },
    { label: t('lab.title'), screens: ['lab'] },
    { label: t('checker.tab'), screens: ['check'] },
  ]
  const current = (...screens: Screen[]) => screens.includes(navigation.route.screen) && 'page'
  const { muted } = $derived(saved.settings)
  /** A family has no class, and sees the button only where a screen has something to print. */
  const offersPrint = $derived(saved.hasClasses || currentOffer())
</script>

<header>
  <span class="brand">{t('app.name')}</span>
  <nav aria-label={t('app.navigation')}>
    {#each TABS as { label, screens } (label)}
      <a href={link(screens[0])} aria-current={current(...screens)}>{label}</a>
    {/each}
  </nav>
  <span class="caption"></span>
  {#if saved.hasSeveralGroups}<GroupSwitcher />{/if}
  {#if offersPrint}
    <IconButton
      icon={Printer}
      label={t('print.open')}
      onclick={() => (navigation.dialog = 'print')}
    />
  {/if}
  <IconButton
    icon={Help}
    label={t('common.howToPlay')}
    onclick={() => (navigation.dialog = 'howToPlay')}
  />
  <IconButton
    icon={muted ? Quiet : Loud}
    label={muted ? t('app.soundOn') : t('app.soundOff')}
    onclick={() => saved.change({ muted: !muted })}
  />
  <a
    class="button icon quiet"
    href={link('settings')}
    aria-label={t('settings.title')}
    title={t('settings.title')}
    aria-current={current('settings')}
  >
    <Cog />
  </a>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: var(--space-s) var(--margin) var(--space-xs);
  }

  .brand {
    margin-inline-end: var(--space-xl);
    color: light-dark(var(--mud), var(--action));
    font: 600 var(--text-3xl) var(--heading);
  }

  nav {
    display: flex;
    gap: var(--space-2xs);
  }

  nav a {
    padding: var(--space-s) var(--space-l);
    border-radius: var(--radius-2xl);
    color: var(--soft-ink);
    font-weight: 700;
    text-decoration: none;
  }

  nav a:hover {
    background: var(--well);
  }

  @media (forced-colors: active) {
    header a[aria-current='page'] {
      border: 0.15rem solid Highlight;
    }
  }

  header a[aria-current='page'] {
    background: var(--ink);
    color: var(--paper);
  }

  .caption {
    flex: 1 1 0;
    align-self: stretch;
    anchor-name: --caption;
  }

  @container app (width < 56rem) {
    .brand {
      display: none;
    }

    /* A class's switcher must leave room for the caption. */
    header:has(:global(select)) nav {
      gap: 0;
    }

    header:has(:global(select)) nav a {
      padding-inline: var(--space-s);
    }
  }
</style>
