<script lang="ts">
  import { t } from '@shared/messages'
  import type { Group } from '@shared/model/group'
  import { bridge } from '../../state/bridge'
  import { groupName, saved } from '../../state/saved.svelte'
  import { toasts } from '../../state/toasts.svelte'
  import FormDialog from '../../ui/FormDialog.svelte'
  import { Draft } from './draft.svelte'
  import RegisterFields from './RegisterFields.svelte'

  const { group, onclose }: { group: Group; onclose: () => void } = $props()

  // A snapshot: otherwise new players would briefly clash with their own names once saved.
  const draft = new Draft(saved.playersByName)

  async function submit() {
    const request = { groupId: group.id, names: draft.names }
    const result = draft.refusal ?? (await bridge.addPlayers(request))
    if (result.ok)
      toasts.say(t('classes.added', { count: result.value.length, name: groupName(group) }))
    return result
  }
</script>

<FormDialog
  title={t('classes.addTo', { name: groupName(group) })}
  confirm={t('classes.add')}
  wide
  {submit}
  {onclose}
>
  <RegisterFields {draft} />
</FormDialog>
