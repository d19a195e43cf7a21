<script lang="ts">
  import { t } from '@shared/messages'
  import { bridge, orToast } from '../../state/bridge'
  import { query } from '../../state/query.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Printout from '../../ui/Printout.svelte'

  const { onclose }: { onclose: () => void } = $props()

  const about = query(() => bridge.about())
  let licences = $state<string>()
</script>

<Dialog title={t('settings.about')} wide={licences !== undefined} {onclose}>
  {#if about.value}
    {const { version, electron, fallbackRuntime, dataFolder } = $derived(about.value)}
    <p>{t('settings.version', { version, electron })}</p>
    {#if fallbackRuntime}
      <p class="problem">
        {t('settings.fallbackRuntime')}
      </p>
    {/if}
    <p>{t('settings.diceAndNetwork')}</p>
    <p class="soft">{t('settings.dataFolder', { folder: dataFolder })}</p>
  {/if}
  {#if licences !== undefined}<Printout label={t('settings.licences')} text={licences} />{/if}
  {#snippet actions()}
    <button onclick={async () => (licences = await orToast(bridge.licences()))}>
      {t('settings.licences')}
    </button>
    <button onclick={() => orToast(bridge.showLicencesOfChromium())}>
      {t('settings.chromiumLicences')}
    </button>
  {/snippet}
</Dialog>
