<script lang="ts">
  import { PACES, THEMES } from '@shared/settings'
  import { bridge, orTell } from '../state/bridge'
  import { navigation } from '../state/navigation.svelte'
  import { saved } from '../state/saved.svelte'
  import { capital } from '../state/format'
  import { transfers } from '../transfer/transfers.svelte'
  import Choice from '../ui/Choice.svelte'
  import { playSound } from '../ui/sound'
  import Restore from './Restore.svelte'

  const { settings } = $derived(saved)
  const labelled = <T extends string>(values: readonly T[]) =>
    values.map((value) => [value, capital(value)] as const)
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
  <h1>Settings</h1>
  <div class="columns">
    <section class="card stack">
      <h2>At the table</h2>
      <Choice
        legend="Pace"
        options={labelled(PACES)}
        bind:value={() => settings.pace, (pace) => saved.change({ pace })}
      />
      {@render toggle('showChances', 'Show “Who will win?” during a game')}
      {@render toggle('letterKeys', 'Use one-letter shortcuts, such as O and E')}
    </section>
    <section class="card stack">
      <h2>Look and sound</h2>
      <Choice
        legend="Theme"
        options={labelled(THEMES)}
        bind:value={() => settings.theme, (theme) => saved.change({ theme })}
      />
      <label class="field">
        <span>Volume</span>
        <input
          type="range"
          max="1"
          step="0.1"
          value={settings.volume}
          onchange={({ currentTarget }) => setVolume(currentTarget.valueAsNumber)}
        />
      </label>
      {@render toggle('muted', 'Mute')}
    </section>
    <section class="card stack">
      <h2>Your games</h2>
      <p class="soft">Everything stays on this computer, and is backed up automatically.</p>
      <div class="row">
        <button onclick={() => transfers.import(bridge.importFile)}>Import games</button>
        <button onclick={() => transfers.export({})}>Export everything</button>
        <button onclick={() => (isRestoring = true)}>Restore from backup</button>
        <button onclick={() => orTell(bridge.showDataFolder())}>Show data folder</button>
      </div>
    </section>
    <section class="card stack">
      <h2>Help</h2>
      <div class="row">
        <button onclick={() => (navigation.dialog = 'shortcuts')}>Keyboard shortcuts</button>
        <button onclick={() => (navigation.dialog = 'about')}>About Mudlark</button>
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
