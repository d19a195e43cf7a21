<script lang="ts">
  import { t } from '@shared/messages'

  let { name = $bindable() }: { name: string } = $props()
</script>

<label class="field">
  <span>{t('classes.name')}</span><input autocomplete="off" dir="auto" bind:value={name} />
</label>
