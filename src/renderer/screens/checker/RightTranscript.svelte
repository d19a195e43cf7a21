<script lang="ts">
  import { t } from '@shared/messages'
  import Printout from '../../ui/Printout.svelte'
  import Copy from './Copy.svelte'

  const { text }: { text: string } = $props()
</script>

<Copy label={t('checker.copyTranscript')} {text} />
<Printout label={t('checker.transcript')} {text} />
