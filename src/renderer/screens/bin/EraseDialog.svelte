<script lang="ts" module>
  import type { BinItem } from '@shared/model/bin'

  export type Erasing = 'everything' | { item: BinItem; name: string; isMerge: boolean }
</script>

<script lang="ts">
  import { t } from '@shared/messages'
  import { bridge } from '../../state/bridge'
  import { toasts } from '../../state/toasts.svelte'
  import FormDialog from '../../ui/FormDialog.svelte'

  const { erasing, onclose }: { erasing: Erasing; onclose: () => void } = $props()

  const one = $derived(erasing === 'everything' ? null : erasing)
  const words = $derived.by(() => {
    if (!one) return { title: t('bin.emptyTitle'), hint: t('bin.emptyHint') }
    return one.isMerge
      ? { title: t('bin.keepMergedNamed', { name: one.name }), hint: t('bin.keepMergedHint') }
      : { title: t('bin.eraseTitle', { name: one.name }), hint: t('bin.eraseHint') }
  })
  let isErasing = $state(false)

  async function submit() {
    isErasing = true
    const result = await bridge.erase(one ? { items: [one.item] } : {})
    isErasing = false
    // An Undo that is still on offer could only fail now.
    if (result.ok) toasts.dismiss()
    return result
  }
</script>

<FormDialog
  title={words.title}
  confirm={t(one?.isMerge ? 'bin.keepMerged' : 'bin.erase')}
  isDestructive
  {submit}
  {onclose}
>
  <p>{words.hint}</p>
  <p class="soft" role="status">{isErasing ? t('bin.erasing') : ''}</p>
</FormDialog>
