<script lang="ts">
  import { t } from '@shared/messages'
  import { bridge, orToast } from '../../state/bridge'

  const { label, text }: { label: string; text: string } = $props()

  let copied = $state<string>()

  async function copy() {
    const asked = text
    if ((await orToast(bridge.copyText({ text: asked }))) === null) copied = asked
  }
</script>

<div class="row">
  <button onclick={copy}>{label}</button>
  <p aria-live="polite">{copied === text ? t('common.copied') : ''}</p>
</div>
