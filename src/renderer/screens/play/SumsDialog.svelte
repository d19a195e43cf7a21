<script lang="ts">
  import { t } from '@shared/messages'
  import { sumLevelOf } from '@shared/model/player'
  import type { Entrant } from '../../state/entrants'
  import { lineUp } from '../../state/lineUp.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import SumLevelChoice from '../../ui/SumLevelChoice.svelte'

  const { entrant, onclose }: { entrant: Entrant; onclose: () => void } = $props()
  const current = $derived(lineUp.seats[lineUp.seatOf(entrant)] ?? entrant)
</script>

<Dialog title={t('setup.sumsFor', { name: current.name })} {onclose}>
  <SumLevelChoice
    bind:level={() => sumLevelOf(current), (level) => lineUp.askSums(current, level)}
  />
  <p class="soft">{t('setup.aboutSums')}</p>
  {#snippet actions()}<button class="primary" onclick={onclose}>
      {t('common.done')}
    </button>{/snippet}
</Dialog>
