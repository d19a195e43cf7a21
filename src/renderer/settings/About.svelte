<script lang="ts">
  import { bridge, orTell } from '../state/bridge'
  import { query } from '../state/query.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Printout from '../ui/Printout.svelte'

  const { onclose }: { onclose: () => void } = $props()

  const about = query(() => bridge.about())
  let licences = $state<string>()
</script>

<Dialog title="About Mudlark" wide={licences !== undefined} {onclose}>
  {#if about.value}
    {const { version, electron, fallbackRuntime, dataFolder } = $derived(about.value)}
    <p>Version {version}, on Electron {electron}. Free software under the MIT licence.</p>
    {#if fallbackRuntime}
      <p class="problem">
        This copy runs on a fallback runtime, which is for development and tests only.
      </p>
    {/if}
    <p>The dice come from your system’s secure random numbers. Mudlark never uses the network.</p>
    <p class="soft">Your data is in {dataFolder}</p>
  {/if}
  {#if licences !== undefined}<Printout label="Third-party licences" text={licences} />{/if}
  {#snippet actions()}
    <button onclick={async () => (licences = await orTell(bridge.licences()))}>
      Third-party licences
    </button>
    <button onclick={() => orTell(bridge.showLicencesOfChromium())}>Chromium’s licences</button>
  {/snippet}
</Dialog>
