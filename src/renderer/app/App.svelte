<script lang="ts">
  import { tick } from 'svelte'
  import TransferOverlay from '../screens/transfer/TransferOverlay.svelte'
  import { bridge } from '../state/bridge'
  import { leaveToInputMethod, shortcutOf } from '../state/keys'
  import { language } from '../state/language.svelte'
  import { navigation } from '../state/navigation.svelte'
  import { saved } from '../state/saved.svelte'
  import { COMMANDS } from './commands'
  import Header from './Header.svelte'
  import Notices from './Notices.svelte'
  import { DIALOGS, SCREENS, type ScreenComponent } from './screens'
  import Toast from './Toast.svelte'

  let shown = $state.raw<{ Screen: ScreenComponent; route: typeof navigation.route }>()
  let main = $state<HTMLElement>()

  // Multiplying by the zoom cancels its effect on the window's size, so zooming still enlarges.
  function fitWindow() {
    const scale = Math.max(1, bridge.zoomFactor() * Math.min(innerWidth / 1280, innerHeight / 800))
    document.documentElement.style.setProperty('--scale', String(scale))
  }
  fitWindow()

  let firstClicked: Element | null = null

  /**
   * A double click's second click often lands on a control that has replaced the first, such as the
   * next game's Delete, so it is ignored. So is a second click on a control marked `data-once`.
   */
  function dropStrayClick(event: MouseEvent): void {
    if (!(event.target instanceof Element)) return
    const control = event.target.closest('button, a, [data-once]')
    if (event.detail <= 1) firstClicked = control
    else if (control && (control !== firstClicked || control.hasAttribute('data-once'))) {
      event.preventDefault()
      event.stopPropagation()
    }
  }

  function onkeydown(event: KeyboardEvent) {
    const key = shortcutOf(event)
    if (key === '?') navigation.dialog = 'shortcuts'
    else if (key === 'm') void saved.change({ muted: !saved.settings.muted })
    else return
    event.preventDefault()
  }

  $effect(() => bridge.onEvent((event) => event.type === 'menu' && COMMANDS[event.command]()))

  // The last screen stays until the next has loaded, so that nothing flashes between them.
  $effect(() => {
    const { route } = navigation
    void SCREENS[route.screen]().then(({ default: Screen }) => {
      if (route === navigation.route) shown = { Screen, route }
    })
  })

  // A new screen's heading takes the focus, unless the screen has put it somewhere better.
  $effect(() => {
    if (!shown) return
    main?.scrollTo(0, 0)
    void tick().then(() => main?.contains(document.activeElement) || main?.focus())
    // Orca is silent if a heading takes the focus just as the pressed link is removed.
    const timer = setTimeout(() => {
      const heading = main?.querySelector('h1')
      if (!heading || document.activeElement !== main) return
      heading.tabIndex = -1
      heading.focus({ preventScroll: true })
    }, 300)
    return () => clearTimeout(timer)
  })
</script>

<svelte:window
  {onkeydown}
  onkeydowncapture={leaveToInputMethod}
  onclickcapture={dropStrayClick}
  onresize={fitWindow}
/>

{#key language.tag}
  <div class="app">
    <Header />
    <Notices />
    <main bind:this={main} tabindex="-1">
      {#key shown}
        {#if shown}<shown.Screen id={shown.route.id} />{/if}
      {/key}
    </main>
  </div>

  {#if navigation.dialog}
    {#await DIALOGS[navigation.dialog]() then { default: Dialog }}
      <Dialog onclose={() => (navigation.dialog = null)} />
    {/await}
  {/if}
  <TransferOverlay />
  <Toast />
{/key}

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
    padding: var(--space-2xs) var(--margin) var(--margin);
    overflow: auto;
  }

  main:has(:global(.fills-window)) {
    padding: 0;
  }

  @container app (width < 62rem) {
    .app {
      --margin: 0.7rem;
    }
  }
</style>
