<script lang="ts">
  import { untrack } from 'svelte'
  import { t } from '@shared/messages'
  import type { Group } from '@shared/model/group'
  import { bridge } from '../../state/bridge'
  import { groupName } from '../../state/saved.svelte'
  import FormDialog from '../../ui/FormDialog.svelte'
  import NameField from './NameField.svelte'

  const { group, onclose }: { group: Group; onclose: () => void } = $props()
  let name = $state(untrack(() => group.name))
</script>

<FormDialog
  title={t('classes.renameTitle', { name: groupName(group) })}
  confirm={t('players.save')}
  submit={() => bridge.renameGroup({ groupId: group.id, name })}
  {onclose}
>
  <NameField bind:name />
</FormDialog>
