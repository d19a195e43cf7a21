<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '@shared/messages'
  import Dialog from './Dialog.svelte'
  import Problem from './Problem.svelte'

  interface Props {
    title: string
    confirm: string
    isDestructive?: boolean
    wide?: boolean
    /** A refusal is shown, and the dialog stays open with what was typed. */
    submit: () => Promise<{ ok: true } | { ok: false; message: string }>
    onclose: () => void
    children: Snippet
  }
  const { title, confirm, isDestructive = false, wide, submit, onclose, children }: Props = $props()

  let problem = $state.raw<{ message: string }>()
  let isBusy = false

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (isBusy) return
    isBusy = true
    const result = await submit()
    isBusy = false
    if (result.ok) onclose()
    else problem = result
  }
</script>

<Dialog {title} {wide} {onclose}>
  <form class="stack" {onsubmit} oninput={() => (problem = undefined)}>
    {@render children()}
    <Problem {problem} />
    <div class="row">
      <button type="button" onclick={onclose}>{t('ui.cancel')}</button>
      <button data-once class={isDestructive ? 'danger' : 'primary'}>{confirm}</button>
    </div>
  </form>
</Dialog>

<style>
  .row {
    justify-content: end;
  }
</style>
