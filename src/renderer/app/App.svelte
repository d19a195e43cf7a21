<script lang="ts">
  import { tick } from 'svelte'
  import Deleted from '../history/Deleted.svelte'
  import History from '../history/History.svelte'
  import Lab from '../lab/Lab.svelte'
  import Players from '../players/Players.svelte'
  import Profile from '../players/Profile.svelte'
  import Review from '../review/Review.svelte'
  import About from '../settings/About.svelte'
  import Settings from '../settings/Settings.svelte'
  import Shortcuts from '../settings/Shortcuts.svelte'
  import Setup from '../setup/Setup.svelte'
  import GameLoader from '../table/GameLoader.svelte'
  import HowToPlay from '../table/HowToPlay.svelte'
  import LiveTable from '../table/LiveTable.svelte'
  import Transfers from '../transfer/Transfers.svelte'
  import { bridge } from '../state/bridge'
  import { COMMANDS } from './commands'
  import { dropStrayClick } from './doubleClicks'
  import Header from './Header.svelte'
  import { shortcutOf } from '../state/keys'
  import { navigation } from '../state/navigation.svelte'
  import Notices from './Notices.svelte'
  import { saved } from '../state/saved.svelte'
  import Toast from './Toast.svelte'

  const { screen, id } = $derived(navigation.route)
  const closeDialog = () => (navigation.dialog = null)
  let main = $state<HTMLElement>()

  // Zoom is left out of the sum, so zooming still enlarges an app that has grown with its window.
  function fitWindow() {
    const scale = Math.max(1, bridge.zoomFactor() * Math.min(innerWidth / 1280, innerHeight / 800))
    document.documentElement.style.setProperty('--scale', String(scale))
  }
  fitWindow()

  function onkeydown(event: KeyboardEvent) {
    const key = shortcutOf(event)
    if (key === '?') navigation.dialog = 'shortcuts'
    else if (key === 'm') void saved.change({ muted: !saved.settings.muted })
    else return
    event.preventDefault()
  }

  $effect(() => bridge.onEvent((event) => event.type === 'menu' && COMMANDS[event.command]()))

  // A new screen takes the focus, unless it has already put it somewhere better.
  $effect(() => {
    void navigation.route
    main?.scrollTo(0, 0)
    void tick().then(() => main?.contains(document.activeElement) || main?.focus())
  })
</script>

<svelte:window {onkeydown} onclickcapture={dropStrayClick} onresize={fitWindow} />

<div class="app">
  <Header />
  <Notices />
  <main bind:this={main} tabindex="-1">
    {#key navigation.route}
      {#if screen === 'game' || screen === 'review'}
        <GameLoader gameId={id}>
          {#snippet children(opened)}
            {#if screen === 'game'}<LiveTable {opened} />{:else}<Review {opened} />{/if}
          {/snippet}
        </GameLoader>
      {:else if screen === 'history'}
        <History />
      {:else if screen === 'deleted'}
        <Deleted />
      {:else if screen === 'players'}
        <Players />
      {:else if screen === 'player'}
        <Profile playerId={id} />
      {:else if screen === 'lab'}
        <Lab />
      {:else if screen === 'settings'}
        <Settings />
      {:else}
        <Setup />
      {/if}
    {/key}
  </main>
</div>

{#if navigation.dialog === 'howToPlay'}
  <HowToPlay onclose={closeDialog} />
{:else if navigation.dialog === 'shortcuts'}
  <Shortcuts onclose={closeDialog} />
{:else if navigation.dialog === 'about'}
  <About onclose={closeDialog} />
{/if}
<Transfers />
<Toast />

<style>
  .app {
    --margin: 1.5rem;
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  main {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 0.3rem var(--margin) var(--margin);
    overflow: auto;
  }

  @container app (width < 62rem) {
    .app {
      --margin: 0.7rem;
    }
  }
</style>
