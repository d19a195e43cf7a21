<script lang="ts">
  import { t } from '@shared/messages'
  import type { KnockoutListing } from '@shared/model/knockout'
  import { bridge } from '../../state/bridge'
  import { dayAndTime, dotList } from '../../state/format'
  import { navigation } from '../../state/navigation.svelte'
  import { liveQuery } from '../../state/query.svelte'
  import { saved } from '../../state/saved.svelte'
  import ActivityList from '../../ui/ActivityList.svelte'
  import Dialog from '../../ui/Dialog.svelte'

  const { shownId, onclose }: { shownId: string; onclose: () => void } = $props()

  const listed = liveQuery(() => bridge.listKnockouts({ groupId: saved.groupId }))

  const describe = ({ savedAt, kind, entrants, championId }: KnockoutListing) =>
    dotList(
      dayAndTime(savedAt),
      t(`${kind}.title`),
      t('common.players', { count: entrants }),
      championId
        ? t('knockout.wonBy', { name: saved.participant(championId).name })
        : t('knockout.unfinished'),
    )
</script>

<Dialog title={t('knockout.all')} {onclose}>
  <ActivityList
    activities={listed.value ?? []}
    {describe}
    {shownId}
    deleted={() => t('knockout.deleted')}
    onopen={(id) => navigation.go('knockout', id)}
    {onclose}
  />
</Dialog>
