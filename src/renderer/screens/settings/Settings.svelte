<script lang="ts">
  import { t } from '@shared/messages'
  import { PACES, THEMES } from '@shared/model/settings'
  import { bridge, orToast } from '../../state/bridge'
  import { link, navigation } from '../../state/navigation.svelte'
  import { saved } from '../../state/saved.svelte'
  import Choice from '../../ui/Choice.svelte'
  import { playSound } from '../../ui/sound'
  import { voice, VOICE_FOLLOWS_VOLUME } from '../../ui/voice.svelte'
  import { transfers } from '../transfer/transfers.svelte'
  import LanguageChoice from './LanguageChoice.svelte'
  import Restore from './Restore.svelte'

  const { settings } = $derived(saved)
  let isRestoring = $state(false)

  function setVolume(volume: number) {
    void saved.change({ volume, muted: false })
    playSound({ name: 'score' })
  }
</script>

{#snippet toggle(name: 'showChances' | 'muted' | 'letterKeys', label: string)}
  <label class="check">
    <input
      type="checkbox"
      bind:checked={() => settings[name], (on) => saved.change({ [name]: on })}
    />{label}
  </label>
{/snippet}

<div class="page">
  <h1>{t('settings.title')}</h1>
  <div class="columns">
    <section class="card stack">
      <h2>{t('settings.atTheTable')}</h2>
      <Choice
        legend={t('settings.pace')}
        options={PACES.map((pace) => [pace, t(`pace.${pace}`)] as const)}
        bind:value={() => settings.pace, (pace) => saved.change({ pace })}
      />
      {@render toggle('showChances', t('settings.showChances'))}
      {@render toggle('letterKeys', t('settings.letterKeys'))}
    </section>
    <section class="card stack">
      <h2>{t('settings.lookAndSound')}</h2>
      <LanguageChoice />
      <Choice
        legend={t('settings.theme')}
        options={THEMES.map((theme) => [theme, t(`theme.${theme}`)] as const)}
        bind:value={() => settings.theme, (theme) => saved.change({ theme })}
      />
      <label class="field">
        <span>{t(VOICE_FOLLOWS_VOLUME ? 'settings.volume' : 'settings.effectsVolume')}</span>
        <input
          type="range"
          max="1"
          step="0.1"
          value={settings.volume}
          onchange={({ currentTarget }) => setVolume(currentTarget.valueAsNumber)}
        />
      </label>
      {@render toggle('muted', t('settings.mute'))}
      <label class="check">
        <input
          type="checkbox"
          bind:checked={() => settings.readAloud, (on) => voice.switch(on)}
        />{t('voice.readAloud')}
      </label>
    </section>
    <section class="card stack">
      <h2>{t('settings.yourGames')}</h2>
      <p class="soft">{t('settings.yourGamesHint')}</p>
      <div class="row">
        <button onclick={transfers.importFile}>{t('settings.import')}</button>
        <button onclick={() => transfers.export({})}>{t('settings.export')}</button>
        <button onclick={() => (isRestoring = true)}>{t('settings.restoreFromBackup')}</button>
        <button onclick={() => orToast(bridge.showDataFolder())}>
          {t('settings.showDataFolder')}
        </button>
      </div>
    </section>
    <section class="card stack">
      <h2>{t('settings.help')}</h2>
      <div class="row">
        <a class="button" href={link('help')}>{t('help.title')}</a>
        <button onclick={() => (navigation.dialog = 'shortcuts')}>{t('shortcuts.title')}</button>
        <button onclick={() => (navigation.dialog = 'about')}>{t('settings.about')}</button>
      </div>
    </section>
  </div>
</div>

{#if isRestoring}<Restore onclose={() => (isRestoring = false)} />{/if}

<style>
  .page {
    max-width: 56rem;
  }
</style>
