<script lang="ts">
  import { t } from '@shared/messages'
  import { bridge, orToast } from '../../state/bridge'
  import { toasts } from '../../state/toasts.svelte'
  import { checkerState } from './state.svelte'

  /** `onchange` is called first, since taking the last answer back removes the buttons. */
  const { onchange }: { onchange: () => void } = $props()
  const { answers } = $derived(checkerState)

  function takeBack() {
    onchange()
    checkerState.answers = answers.slice(0, -1)
  }

  async function save() {
    const fileName = await orToast(bridge.saveAnswers({ answers }))
    if (fileName) toasts.say(t('common.savedAs', { fileName }))
  }
</script>

{#if answers.length > 0}
  <div class="row">
    <p class="soft">{t('checker.answers', { count: answers.length })}</p>
    <button data-once onclick={takeBack}>{t('checker.takeBack')}</button>
    <button onclick={save}>{t('checker.saveAnswers')}</button>
  </div>
{/if}
