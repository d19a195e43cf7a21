<script lang="ts">
  import { t } from '@shared/messages'
  import { Names } from '@shared/text/names'
  import { bridge } from '../../state/bridge'
  import { saved } from '../../state/saved.svelte'
  import FormDialog from '../../ui/FormDialog.svelte'
  import { Draft } from './draft.svelte'
  import NameField from './NameField.svelte'
  import RegisterFields from './RegisterFields.svelte'

  const { onclose }: { onclose: () => void } = $props()

  let name = $state('')
  const draft = new Draft(new Names())

  async function submit() {
    if (name.trim() === '') return { ok: false, message: t('classes.nameFirst') } as const
    const result = draft.refusal ?? (await bridge.createGroup({ name, names: draft.names }))
    if (result.ok) {
      await saved.refresh()
      saved.showGroup(result.value.id)
    }
    return result
  }
</script>

<FormDialog title={t('classes.new')} confirm={t('classes.make')} wide {submit} {onclose}>
  <RegisterFields {draft}><NameField bind:name /></RegisterFields>
</FormDialog>
