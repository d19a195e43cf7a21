<script lang="ts">
  import Speech from '@lucide/svelte/icons/speech'
  import { t } from '@shared/messages'
  import { saved } from '../state/saved.svelte'
  import { voice } from './voice.svelte'

  const { readAloud } = $derived(saved.settings)
</script>

<button
  type="button"
  class={{ primary: readAloud }}
  aria-label={t('voice.readAloud')}
  aria-pressed={readAloud}
  title={t('voice.readAloud')}
  onclick={() => voice.switch(!readAloud)}
>
  <Speech />
</button>

<style>
  button {
    flex: none;
    width: 3rem;
    height: 3rem;
    padding: 0;
    border-radius: 50%;
    font-size: var(--text-2xl);
  }

  /* Colour alone does not say that it is on. */
  [aria-pressed='true'] {
    border: 0.18rem solid;
  }
</style>
